// A Qt plugin that lets a test read an installed, unchanged tasuki.exe. It writes what is on show
// to the file STAND_IN_SCREEN as JSON, and presses nothing: clicks come from the X server.

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDateTime>
#include <QGenericPlugin>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSaveFile>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace {

QString textOn(const QWidget* widget)
{
    if (const auto* editor = qobject_cast<const QPlainTextEdit*>(widget)) {
        return editor->toPlainText();
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(widget);
    if (view == nullptr || view->model() == nullptr) {
        return widget->property("text").toString();
    }
    QStringList cells;
    for (int row = 0; row < view->model()->rowCount(); ++row) {
        for (int column = 0; view->model()->hasIndex(row, column); ++column) {
            cells << view->model()->index(row, column).data().toString();
        }
    }
    return cells.join(u'|');
}

QJsonObject describe(QWidget* widget)
{
    const QPoint corner = widget->mapToGlobal(QPoint());
    return {{u"kind"_s, QString::fromLatin1(widget->metaObject()->className())},
            {u"text"_s, widget->isWindow() ? widget->windowTitle() : textOn(widget)},
            {u"is_button"_s, qobject_cast<QAbstractButton*>(widget) != nullptr},
            {u"is_enabled"_s, widget->isEnabled()},
            {u"handle"_s, widget->isWindow() ? static_cast<qint64>(widget->winId()) : 0},
            {u"box"_s, QJsonArray{corner.x(), corner.y(), corner.x() + widget->width(),
                                  corner.y() + widget->height()}}};
}

class ScreenWriter : public QObject {
public:
    ScreenWriter()
    {
        QCoreApplication::instance()->installEventFilter(this);
        m_timer.callOnTimeout(this, &ScreenWriter::write);
        QMetaObject::invokeMethod(this, [this] { m_timer.start(300); }, Qt::QueuedConnection);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            m_paintedAt = QDateTime::currentMSecsSinceEpoch();
            QCoreApplication::instance()->removeEventFilter(this);
        }
        return false;
    }

private:
    void write()
    {
        QJsonArray widgets;
        for (QWidget* widget : QApplication::allWidgets()) {
            if (widget->isVisible()) {
                widgets << describe(widget);
            }
        }
        QSaveFile file(qEnvironmentVariable("STAND_IN_SCREEN"));
        if (file.open(QIODevice::WriteOnly)) {
            file.write(
                QJsonDocument({{u"painted_at"_s, m_paintedAt}, {u"widgets"_s, widgets}}).toJson());
            file.commit();
        }
    }

    QTimer m_timer;
    qint64 m_paintedAt = 0;
};

} // namespace

class ObserverPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "observer.json")

public:
    QObject* create(const QString& /*key*/, const QString& /*specification*/) override
    {
        return new ScreenWriter;
    }
};

#include "Observer.moc"
