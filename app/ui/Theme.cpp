#include "ui/Theme.h"

#include <QLabel>
#include <QPainter>
#include <QPainterPath>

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

// A relay runner's sash across an indigo tile.
QIcon applicationIcon()
{
    return paintedIcon({16, 32, 64, 256}, [](QPainter& painter, const QRectF& box) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(box.width() / kGrid, box.height() / kGrid);
        QPainterPath tile;
        tile.addRoundedRect(0.5, 0.5, 15, 15, 3.4, 3.4);
        painter.fillPath(tile, QColor(0x22, 0x3A, 0x70));
        const auto band = [&](double halfWidth, const QColor& color) {
            QPainterPath path;
            path.addPolygon(QPolygonF(
                {{16 - halfWidth, 0}, {16 + halfWidth, 0}, {halfWidth, 16}, {-halfWidth, 16}}));
            painter.fillPath(path.intersected(tile), color);
        };
        band(4.2, Qt::white);
        band(3, QColor(0xE0, 0x4B, 0x35));
    });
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
