#include "ui/watch/ChartsPage.h"

#include "ui/watch/Chart.h"

#include <QBoxLayout>

namespace tasuki {
namespace {

QList<QPointF> pointsOf(const QList<Point>& series)
{
    QList<QPointF> points;
    for (const Point& point : series) {
        points.emplaceBack(static_cast<double>(point.step), point.value);
    }
    return points;
}

} // namespace

ChartsPage::ChartsPage(QWidget* parent)
    : Retranslatable(parent), m_loss(new Chart(this)), m_rate(new Chart(this))
{
    m_loss->setObjectName("lossChart");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_loss, 2);
    layout->addWidget(m_rate, 1);
}

void ChartsPage::display(const StageCurves& joined, bool hasSteps)
{
    m_chronicle = joined;
    m_hasSteps = hasSteps;
    present();
}

void ChartsPage::present()
{
    const Curves& curves = m_chronicle.curves;
    const QString xLabel = m_hasSteps ? tr("step") : tr("reading");
    Plot loss{.title = tr("Loss"),
              .xLabel = xLabel,
              .lines = {{tr("training"), pointsOf(curves.loss)}},
              .seams = {m_chronicle.seams.begin(), m_chronicle.seams.end()},
              .seamName = tr("resumed"),
              .absence = tr("This stage's log shows no loss.")};
    for (const auto& [name, series] : curves.evaluations.asKeyValueRange()) {
        loss.lines << Plot::Line{name, pointsOf(series), true};
    }
    m_loss->display(loss);
    m_rate->display({.title = tr("Learning rate"),
                     .xLabel = xLabel,
                     .lines = {{u"lr"_s, pointsOf(curves.learningRate)}},
                     .startsAtZero = true});
    m_rate->setVisible(!curves.learningRate.isEmpty());
}

} // namespace tasuki
