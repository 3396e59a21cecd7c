#pragma once

#include "ui/run/RunPresenter.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace tasuki {

// A run's name, its cost so far, where it runs, and the button that says the next step.
class RunHeader : public QWidget {
    Q_OBJECT

public:
    RunHeader(const Run& run, QWidget* parent);

    void display(const RunPresenter& presenter, bool isStarting);

signals:
    void chosen(tasuki::Action action);
    void targetChosen(tasuki::TargetKind target);

private:
    void press();

    const Run& m_run;
    Offer m_offer;
    QTimer m_clickGuard;
    QLabel* m_name;
    QLabel* m_meter;
    QComboBox* m_target;
    QPushButton* m_primary;
};

} // namespace tasuki
