#pragma once

#include "run/ColabAccount.h"
#include "run/Run.h"
#include "ui/Services.h"
#include "ui/widgets/Retranslatable.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace tasuki {

// What the account is paying for right now. It deletes itself when closed.
class SessionsDialog : public Retranslatable<QDialog> {
    Q_OBJECT

public:
    SessionsDialog(Services services, std::function<QList<Run*>()> runs, QWidget* parent);

protected:
    void present() override;

private:
    void presentMachines();
    void presentButtons();
    void stopCurrent();
    [[nodiscard]] QString currentMachine() const;
    [[nodiscard]] Run* ownerOf(const QString& machine) const;

    std::function<QList<Run*>()> m_runs;
    ColabAccount* m_account;
    // The VM whose Stop has been pressed once; a second press stops it.
    QString m_doomed;
    QLabel* m_summary;
    QTreeWidget* m_machines;
    QLabel* m_caution;
    QPushButton* m_stop;
    QPushButton* m_refresh;
    QPushButton* m_close;
};

} // namespace tasuki
