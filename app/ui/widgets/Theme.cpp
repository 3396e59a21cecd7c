#include "ui/widgets/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace tasuki {

namespace {

// Glyphs are drawn in a square of this size.
constexpr double kGrid = 16;

void paintGlyph(QPainter& painter, Glyph glyph)
{
    switch (glyph) {
    case Glyph::Empty:
        break;
    case Glyph::Play:
        painter.drawPolygon(QPolygonF({{6.6, 5.6}, {10.6, 8}, {6.6, 10.4}}));
        break;
    case Glyph::Check:
        painter.drawPolyline(QPolygonF({{4.6, 8.3}, {7, 10.7}, {11.4, 5.6}}));
        break;
    case Glyph::Pause:
        painter.drawLines({QLineF(6.2, 5.2, 6.2, 10.8), QLineF(9.8, 5.2, 9.8, 10.8)});
        break;
    case Glyph::Cross:
        painter.drawLines({QLineF(5.4, 5.4, 10.6, 10.6), QLineF(10.6, 5.4, 5.4, 10.6)});
        break;
    case Glyph::Exclamation:
        painter.drawLines({QLineF(8, 4.4, 8, 8.6), QLineF(8, 11.4, 8, 11.5)});
        break;
    case Glyph::Clock:
        painter.drawPolyline(QPolygonF({{8, 4.4}, {8, 8.3}, {10.6, 9.8}}));
        break;
    case Glyph::Info:
        painter.drawLines({QLineF(8, 4.5, 8, 4.6), QLineF(8, 7.4, 8, 11.6)});
        break;
    }
}

template <typename Paint>
QIcon paintedIcon(std::initializer_list<int> sizes, Paint paint)
{
    QIcon icon;
    for (const int size : sizes) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        {
            QPainter painter(&pixmap);
            paint(painter, QRectF(pixmap.rect()));
        }
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
    }
    return icon;
}

} // namespace

Badge badgeOf(State state)
{
    switch (state) {
    case State::Pending:
        return {};
    case State::Running:
        return {Glyph::Play, Tone::Busy};
    case State::Done:
        return {Glyph::Check, Tone::Good};
    case State::Interrupted:
        return {Glyph::Pause, Tone::Warning};
    case State::Failed:
        return {Glyph::Cross, Tone::Bad};
    case State::Outdated:
        return {Glyph::Clock, Tone::Warning};
    case State::Damaged:
        return {Glyph::Exclamation, Tone::Bad};
    }
    return {};
}

Badge badgeOf(Tone tone)
{
    constexpr std::array glyphs{Glyph::Info, Glyph::Play, Glyph::Check, Glyph::Exclamation,
                                Glyph::Cross};
    return {glyphs.at(static_cast<size_t>(tone)), tone};
}

QColor colorOf(Tone tone, const QPalette& palette)
{
    constexpr std::array<QRgb, 5> onLight{0x667085, 0x1F62C4, 0x1A7F45, 0xB25E00, 0xC4302B};
    constexpr std::array<QRgb, 5> onDark{0xA0A8B8, 0x6FA8F7, 0x55C583, 0xF0AE4A, 0xF7807A};
    const bool isDark = palette.color(QPalette::Window).lightness() < 128;
    return {(isDark ? onDark : onLight).at(static_cast<size_t>(tone))};
}

QColor blend(const QColor& base, const QColor& tint, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share),
                            std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

void paintBadge(QPainter& painter, const QRectF& box, Badge badge, const QPalette& palette)
{
    const QColor color = colorOf(badge.tone, palette);
    const QColor ink = palette.color(QPalette::Base);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / kGrid, box.height() / kGrid);
    painter.setPen(QPen(color, 1.4));
    painter.setBrush(badge.glyph == Glyph::Empty ? ink : color);
    painter.drawEllipse(QRectF(1.2, 1.2, 13.6, 13.6));
    painter.setPen(QPen(ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    paintGlyph(painter, badge.glyph);
    painter.restore();
}

QIcon iconOf(Badge badge, const QPalette& palette)
{
    return paintedIcon({16, 32}, [&](QPainter& painter, const QRectF& box) {
        paintBadge(painter, box, badge, palette);
    });
}

// A relay runner's knotted sash on an indigo tile.
QIcon applicationIcon()
{
    return paintedIcon({16, 32, 64, 256}, [](QPainter& painter, const QRectF& box) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(box.width() / kGrid, box.height() / kGrid);
        QPainterPath tile;
        tile.addRoundedRect(0.5, 0.5, 15, 15, 3.4, 3.4);
        painter.fillPath(tile, QColor(0x22, 0x3A, 0x70));
        painter.translate(8, 7.6);
        painter.rotate(38);
        painter.setPen(QPen(QColor(0xF2, 0x62, 0x48), 1.7, Qt::SolidLine, Qt::FlatCap));
        painter.drawEllipse(QPointF(0, -1), 2.5, 4.6);
        painter.drawLines({QLineF(0, 3.6, -1.7, 6.9), QLineF(0, 3.6, 1.5, 7)});
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(0, 3.7), 1.3, 1.3);
    });
}

void styleRows(QAbstractItemView* view, int padding)
{
    const QPalette palette = view->palette();
    const QColor tint = blend(palette.color(QPalette::Base), colorOf(Tone::Busy, palette), 0.16F);
    view->setStyleSheet(
        u"QAbstractItemView::item { padding: %1px 12px %1px 4px; border: none; }"
        "QAbstractItemView::item:selected { background: %2; color: palette(text); }"
        "QHeaderView::section { padding: 4px 12px 4px 6px; border: none;"
        " border-bottom: 1px solid palette(mid); background: palette(base); color: %3; }"_s.arg(
            QString::number(padding), tint.name(), colorOf(Tone::Neutral, palette).name()));
}

void setAccented(QPushButton* button, bool accented)
{
    const QString style =
        accented ? u"QPushButton:enabled { background: #1F62C4; color: white;"
                   " border: 2px solid #1F62C4; border-radius: 4px; padding: 5px 16px; }"
                   "QPushButton:enabled:hover { background: #1954A9; }"
                   "QPushButton:enabled:focus { border-color: palette(text); }"_s
                 : QString();
    if (button->styleSheet() != style) {
        button->setStyleSheet(style);
    }
}

void preferJapaneseGlyphs()
{
#ifdef Q_OS_WIN
    QFont font = QApplication::font();
    font.setFamilies(font.families() + QStringList{u"Yu Gothic UI"_s, u"Meiryo UI"_s});
    QApplication::setFont(font);
#endif
}

bool isAccented(const QPushButton* button)
{
    return !button->styleSheet().isEmpty();
}

QLabel* plainLabel(QWidget* parent, double scale, bool bold)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(bold);
    label->setFont(font);
    return label;
}

} // namespace tasuki
