#include "ui/LogView.h"

#include "base/Message.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QScrollBar>

namespace tasuki {

namespace {

constexpr qint64 kShownBytes = 256LL * 1024;
constexpr int kShownLines = 5'000;

} // namespace

LogView::LogView(QWidget* parent) : Worded(parent)
{
    setObjectName("log");
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setMaximumBlockCount(kShownLines);
    setLineWrapMode(QPlainTextEdit::NoWrap);
    setFrameShape(QFrame::NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_batch.setSingleShot(true);
    m_batch.setInterval(30);
    connect(&m_batch, &QTimer::timeout, this, &LogView::catchUp);
    // The range also changes when a banner takes room, which must not hide the last lines.
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_follows = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_follows) {
            QTimer::singleShot(0, bar, [bar] { bar->setValue(bar->maximum()); });
        }
    });
    LogView::present();
}

void LogView::display(const QString& path)
{
    if (std::exchange(m_path, path) != path) {
        m_reader = LogReader(path);
        clear();
        m_follows = true;
    }
    if (!m_batch.isActive()) {
        m_batch.start();
    }
}

void LogView::present()
{
    setAccessibleName(tr("Log"));
    setPlaceholderText(tr("The selected stage's output appears here."));
}

void LogView::catchUp()
{
    const qint64 unread = m_reader.unreadBytes();
    if (unread <= 0) {
        return;
    }
    QScrollBar* bar = verticalScrollBar();
    const bool follows = m_follows;
    const bool skips = unread > kShownBytes;
    if (skips) {
        m_reader = LogReader(m_path, QFileInfo(m_path).size() - kShownBytes);
        clear();
    }
    QStringList lines = m_reader.read(kShownBytes);
    lines << m_reader.unfinishedLine();
    if (skips) {
        lines.prepend(tr("[Earlier output is in the log file.]"));
    }

    // The last block holds the unfinished line, which this replaces.
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    cursor.insertText(lines.mid(std::max<qsizetype>(0, lines.size() - kShownLines)).join(u'\n'));
    if (follows) {
        bar->setValue(bar->maximum());
    }
}

} // namespace tasuki
