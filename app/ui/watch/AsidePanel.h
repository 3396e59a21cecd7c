#pragma once

#include "run/Run.h"
#include "ui/widgets/Retranslatable.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace tasuki {

// What was set aside in the root, and the way to put it back.
class AsidePanel : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    AsidePanel(Run& run, QWidget* parent);

protected:
    void present() override;

private:
    void catchUp();
    [[nodiscard]] QStringList chosen() const;
    // With no entries, the Start only looks.
    void ask(const QStringList& entries);

    Run& m_run;
    QList<AsideEntry> m_shown;
    QLabel* m_summary;
    QToolButton* m_look;
    QToolButton* m_restore;
    QTreeWidget* m_entries;
};

} // namespace tasuki
