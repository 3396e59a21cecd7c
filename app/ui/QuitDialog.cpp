#include "ui/QuitDialog.h"

#include <QPushButton>

namespace tasuki {

QuitDialog::QuitDialog(QWidget* parent) : QMessageBox(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setIcon(QMessageBox::Warning);
    setWindowTitle(tr("Quit Tasuki"));
    setText(tr("A run is still going."));
    setInformativeText(tr("If you leave it, the stage goes on and the VM stays billed, but Colab "
                          "may reclaim it within minutes. Open Tasuki again to pick the run up."));
    QPushButton* stop = addButton(tr("Stop it, then quit"), QMessageBox::AcceptRole);
    QPushButton* leave = addButton(tr("Leave it running"), QMessageBox::DestructiveRole);
    stop->setObjectName("stopThenQuit");
    leave->setObjectName("leaveRunning");
    connect(stop, &QPushButton::clicked, this, &QuitDialog::stopChosen);
    connect(leave, &QPushButton::clicked, this, &QuitDialog::leaveChosen);
    setDefaultButton(addButton(tr("Do not quit"), QMessageBox::RejectRole));
}

} // namespace tasuki
