#pragma once

#include "ui/run/RunPresenter.h"

#include <QWidget>

namespace tasuki {

class StepStrip : public QWidget {
public:
    using QWidget::QWidget;

    void display(const QList<Step>& steps);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Step> m_steps;
};

} // namespace tasuki
