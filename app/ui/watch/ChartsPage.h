#pragma once

#include "insight/Analysis.h"
#include "ui/Worded.h"

#include <QWidget>

namespace tasuki {

class Chart;

// One stage's loss and learning rate, over all its attempts.
class ChartsPage : public Worded<QWidget> {
    Q_OBJECT

public:
    explicit ChartsPage(QWidget* parent);
    void display(const Chronicle& chronicle, bool hasSteps);

protected:
    void present() override;

private:
    Chronicle m_chronicle;
    bool m_hasSteps = true;
    Chart* m_loss;
    Chart* m_rate;
};

} // namespace tasuki
