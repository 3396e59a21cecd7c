#pragma once

#include "run/Run.h"
#include "ui/widgets/Retranslatable.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace tasuki {

// What the root held when a machine last looked, and the way to bring it to this PC.
class FilesPage : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    FilesPage(Run& run, QWidget* parent);
    void catchUp();

signals:
    void downloadWanted(const tasuki::Download& download);

protected:
    void present() override;

private:
    [[nodiscard]] QStringList chosen() const;
    [[nodiscard]] static QString contentsOf(const QJsonValue& folder);
    void askWhere();

    const Run& m_run;
    Millis m_shownAt = -1;
    bool m_wasUnderway = false;
    QTreeWidget* m_folders;
    QLabel* m_summary;
    QToolButton* m_open;
    QToolButton* m_download;
};

} // namespace tasuki
