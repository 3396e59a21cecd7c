#pragma once

#include "logs/LogAnalyzer.h"
#include "ui/widgets/Retranslatable.h"

#include <QWidget>

namespace tasuki {

class Chart;

// One stage's loss and learning rate, over all its attempts.
class ChartsPage : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    explicit ChartsPage(QWidget* parent);
    void display(const StageCurves& joined, bool hasSteps);

protected:
    void present() override;

private:
    StageCurves m_chronicle;
    bool m_hasSteps = true;
    Chart* m_loss;
    Chart* m_rate;
};

} // namespace tasuki
