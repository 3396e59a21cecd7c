#include "ui/dialogs/QuitDialog.h"

#include <QPushButton>

namespace tasuki {

QuitDialog::QuitDialog(QWidget* parent)
    : Retranslatable(parent), m_stop(addButton(QString(), AcceptRole)),
      m_leave(addButton(QString(), DestructiveRole)), m_stay(addButton(QString(), RejectRole))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setIcon(QMessageBox::Warning);
    setDefaultButton(m_stay);
    connect(m_stop, &QPushButton::clicked, this, &QuitDialog::stopChosen);
    connect(m_leave, &QPushButton::clicked, this, &QuitDialog::leaveChosen);
    QuitDialog::present();
}

void QuitDialog::present()
{
    setWindowTitle(tr("Quit Tasuki"));
    setText(tr("A run is still going."));
    setInformativeText(tr("If you leave it, the stage goes on and the VM stays billed, but Colab "
                          "may reclaim it within minutes. Open Tasuki again to pick the run up."));
    m_stop->setText(tr("Stop it, then quit"));
    m_leave->setText(tr("Leave it running"));
    m_stay->setText(tr("Do not quit"));
}

} // namespace tasuki
