#include "ui/watch/LogView.h"

#include "base/Background.h"
#include "messages/Message.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tasuki {
namespace {

constexpr qint64 kForegroundBytes = 8LL * 1024 * 1024;
constexpr qint64 kPreviewBytes = 128LL * 1024;
constexpr qint64 kMaxCopiedRows = 200'000;
constexpr int kLogMargin = 6;

// A terminal's colours, moved towards the text's own until they read on this background.
QColor terminalColour(int index, const QPalette& palette)
{
    static const QList<QRgb> basic{0x808080, 0xD93025, 0x1E9E4A, 0xC99700,
                                   0x3B78E7, 0xB045C8, 0x0F9BA8, 0x909090};
    const auto level = [](int step) { return step == 0 ? 0 : 55 + (40 * step); };
    QColor colour(basic[index % 8]);
    if (index >= 16) {
        const int cube = index - 16;
        colour = index < 232 ? QColor(level(cube / 36), level(cube / 6 % 6), level(cube % 6))
                             : QColor(Qt::gray);
    }
    return blend(colour, palette.color(QPalette::Text), index < 16 ? 0.15F : 0.35F);
}

// Returns its width. Only what is in view is shaped, since a row may be 64 KiB long.
int paintRow(QPainter& painter, const Row& row, QPoint origin, int right, const QPalette& palette)
{
    constexpr qsizetype kLongestRun = 128;
    const bool isOurs = row.text.startsWith(u"[tasuki]");
    QFont font = painter.font();
    int x = origin.x();
    qsizetype from = 0;
    for (qsizetype to = 0; from < row.text.size() && x < right; from = to) {
        const Style style = row.styles[from];
        while (to < row.text.size() && row.styles[to] == style &&
               (to - from < kLongestRun || row.text[to].isLowSurrogate())) {
            ++to;
        }
        font.setBold(style.isBold);
        font.setItalic(isOurs);
        painter.setFont(font);
        const QColor plain = isOurs ? colorOf(Tone::Busy, palette) : palette.color(QPalette::Text);
        painter.setPen(style.colour < 0 ? plain : terminalColour(style.colour, palette));
        const QString text = row.text.mid(from, to - from);
        painter.drawText(x, origin.y(), text);
        x += painter.fontMetrics().horizontalAdvance(text);
    }
    return x - origin.x() +
           (static_cast<int>(row.text.size() - from) * painter.fontMetrics().averageCharWidth());
}

QString textOfRows(const QList<Row>& rows)
{
    QStringList lines;
    std::ranges::transform(rows, std::back_inserter(lines), &Row::text);
    return lines.join(u'\n');
}

} // namespace

LogView::LogView(QWidget* parent) : Retranslatable(parent), m_copy(new QAction(this))
{
    setObjectName("log");
    setFrameShape(QFrame::NoFrame);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    fixed.setFamilies({u"Consolas"_s, u"DejaVu Sans Mono"_s, u"Yu Gothic UI"_s});
#endif
    setFont(fixed);
    horizontalScrollBar()->setSingleStep(24);
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(m_copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_copy, &QAction::triggered, this, &LogView::copy);
    m_batch.setSingleShot(true);
    connect(&m_batch, &QTimer::timeout, this, &LogView::catchUp);
    LogView::present();
}

void LogView::display(const QString& path)
{
    if (path != m_index.path()) {
        m_index = LogIndex(path);
        ++*m_turn;
        m_isIndexing = false;
        m_follows = true;
        m_anchor = m_caret = -1;
        m_deferred = {};
        horizontalScrollBar()->setRange(0, 0);
        catchUp();
        updateRange();
    } else if (!m_batch.isActive()) {
        m_batch.start(16);
    }
}

void LogView::catchUp()
{
    const qint64 unread = m_index.unreadBytes();
    if (unread > kForegroundBytes && !m_isIndexing) {
        m_isIndexing = true;
        QTimer::singleShot(kFirstScreenMs, this,
                           [this, whole = m_index] { indexInBackground(whole); });
        // Meanwhile the end is on show, through an index of that part alone.
        m_index = LogIndex(path(), QFileInfo(path()).size() - std::min(unread, kPreviewBytes));
    }
    if (unread > 0) {
        m_index.extend();
        updateRange();
    }
}

void LogView::indexInBackground(const LogIndex& whole)
{
    inBackground(
        this,
        [whole] {
            LogIndex index = whole;
            index.extend();
            return index;
        },
        [this](const LogIndex& index) {
            if (m_isIndexing && index.path() == path()) {
                m_isIndexing = false;
                m_index = index;
                m_follows = true;
                m_anchor = m_caret = -1;
                m_index.extend();
                updateRange();
                m_deferred ? std::exchange(m_deferred, {})() : void();
            }
        });
}

void LogView::updateRange()
{
    const bool follows = m_follows;
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(
        0, static_cast<int>(std::clamp<qint64>(m_index.rowCount() - pageRows(), 0, INT_MAX)));
    bar->setPageStep(pageRows());
    bar->setValue(follows ? bar->maximum() : bar->value());
    m_follows = follows;
    viewport()->update();
}

QString LogView::visibleText() const
{
    return textOfRows(m_shown);
}

QString LogView::selectedText() const
{
    const qint64 count = std::min(std::abs(m_caret - m_anchor) + 1, kMaxCopiedRows);
    return m_caret < 0 ? QString() : textOfRows(m_index.rows(std::min(m_anchor, m_caret), count));
}

void LogView::find(LogIndex::Query query)
{
    if (m_isIndexing) {
        m_deferred = [this, query] { find(query); };
        return;
    }
    query.isWithdrawn = [turn = m_turn, mine = ++*m_turn] { return *turn != mine; };
    inBackground(
        this, [index = m_index, query, from = m_caret] { return index.find(query, from); },
        [this, query](const std::optional<qint64>& row) {
            if (!query.isWithdrawn()) {
                row ? showRow(*row) : void();
                emit searched(row.has_value());
            }
        });
}

void LogView::showOffset(qint64 offset)
{
    m_isIndexing ? void(m_deferred = [this, offset] { showOffset(offset); })
                 : showRow(m_index.rowAt(offset));
}

void LogView::showRow(qint64 row)
{
    m_anchor = m_caret = row;
    verticalScrollBar()->setValue(
        static_cast<int>(std::clamp<qint64>(row - (pageRows() * 2 / 3), 0, INT_MAX)));
    viewport()->update();
}

void LogView::copy() const
{
    QGuiApplication::clipboard()->setText(m_caret < 0 ? visibleText() : selectedText());
}

void LogView::present()
{
    setAccessibleName(tr("Log"));
    m_copy->setText(tr("Copy"));
    viewport()->update();
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (path().isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         tr("The selected stage's output appears here."));
    }
    const qint64 first = verticalScrollBar()->value();
    const int height = fontMetrics().lineSpacing();
    QScrollBar* across = horizontalScrollBar();
    int widest = 0;
    m_shown = m_index.rows(first, pageRows() + 1);
    for (int i = 0; i < m_shown.size(); ++i) {
        if (first + i >= std::min(m_anchor, m_caret) && first + i <= std::max(m_anchor, m_caret)) {
            painter.fillRect(
                0, i * height, width(), height,
                blend(palette().color(QPalette::Base), colorOf(Tone::Busy, palette()), 0.2F));
        }
        const QPoint origin(kLogMargin - across->value(), (i * height) + fontMetrics().ascent());
        widest = std::max(widest, paintRow(painter, m_shown[i], origin, width(), palette()));
    }
    across->setPageStep(viewport()->width());
    across->setMaximum(
        std::max(across->maximum(), widest + (2 * kLogMargin) - viewport()->width()));
}

void LogView::resizeEvent(QResizeEvent* /*event*/)
{
    updateRange();
}

void LogView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_follows = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    viewport()->update();
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_caret = rowAt(event->position());
        m_anchor =
            m_anchor >= 0 && event->modifiers().testFlag(Qt::ShiftModifier) ? m_anchor : m_caret;
        viewport()->update();
    }
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_anchor >= 0 && event->buttons().testFlag(Qt::LeftButton)) {
        m_caret = rowAt(event->position());
        const int top = verticalScrollBar()->value();
        verticalScrollBar()->setValue(
            static_cast<int>(std::clamp<qint64>(top, m_caret - pageRows() + 1, m_caret)));
        viewport()->update();
    }
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->setValue(
            event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    } else if (event->matches(QKeySequence::SelectAll)) {
        m_caret = m_index.rowCount() - 1;
        m_anchor = std::max<qint64>(0, m_index.rowCount() - kMaxCopiedRows);
        viewport()->update();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

qint64 LogView::rowAt(const QPointF& position) const
{
    const auto below = static_cast<qint64>(std::floor(position.y() / fontMetrics().lineSpacing()));
    return std::clamp<qint64>(verticalScrollBar()->value() + below, 0, m_index.rowCount() - 1);
}

int LogView::pageRows() const
{
    return std::max(1, viewport()->height() / fontMetrics().lineSpacing());
}

} // namespace tasuki
