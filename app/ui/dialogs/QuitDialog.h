#pragma once

#include "ui/widgets/Retranslatable.h"

#include <QMessageBox>

namespace tasuki {

// Asks what should become of live runs. It deletes itself when closed.
class QuitDialog : public Retranslatable<QMessageBox> {
    Q_OBJECT

public:
    explicit QuitDialog(QWidget* parent);

signals:
    void stopChosen();
    void leaveChosen();

protected:
    void present() override;

private:
    QPushButton* m_stop;
    QPushButton* m_leave;
    QPushButton* m_stay;
};

} // namespace tasuki
