#pragma once

#include <QMessageBox>

namespace tasuki {

// Asks what should become of live runs. It deletes itself when closed.
class QuitDialog : public QMessageBox {
    Q_OBJECT

public:
    explicit QuitDialog(QWidget* parent);

signals:
    void stopChosen();
    void leaveChosen();
};

} // namespace tasuki
