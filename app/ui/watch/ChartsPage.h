#pragma once

#include "logs/StageCurves.h"
#include "ui/widgets/Retranslatable.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace tasuki {

class Chart;

// One training's loss over all its attempts, and beside it the metric that is chosen in a list.
class ChartsPage : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    explicit ChartsPage(QWidget* parent);
    void display(const QMap<int, StageCurves>& trainings);

protected:
    void present() override;

private:
    void presentTrainings();
    void presentList();
    void presentCharts();
    [[nodiscard]] StageCurves shownTraining() const;
    static QString titleOf(const QString& metric);

    QMap<int, StageCurves> m_trainings;
    // What a person chose. Until then, the latest training and the first metric.
    int m_chosenTraining = 0;
    QString m_chosenMetric;
    // The list's rows; the learning rate has no name.
    QStringList m_names;
    Chart* m_loss;
    Chart* m_metric;
    QComboBox* m_trainingBox;
    QTreeWidget* m_list;
};

} // namespace tasuki
