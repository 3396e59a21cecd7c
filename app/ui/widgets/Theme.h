#pragma once

#include "run/StageState.h"

#include <QIcon>
#include <QPalette>

class QAbstractItemView;
class QLabel;
class QPushButton;

namespace tasuki {

enum class Tone { Neutral, Busy, Good, Warning, Bad };
enum class Glyph { Empty, Play, Check, Pause, Cross, Exclamation, Clock, Info };

// A state is always a glyph and a word as well as a colour.
struct Badge {
    Glyph glyph = Glyph::Empty;
    Tone tone = Tone::Neutral;
};

Badge badgeOf(State state);
Badge badgeOf(Tone tone);
QColor colorOf(Tone tone, const QPalette& palette);
QColor blend(const QColor& base, const QColor& tint, float share);
void paintBadge(QPainter& painter, const QRectF& box, Badge badge, const QPalette& palette);
QIcon iconOf(Badge badge, const QPalette& palette);
QIcon applicationIcon();
// On a Windows that is not Japanese, kanji would otherwise come from a Chinese font.
void preferJapaneseGlyphs();

// Roomy rows, and a selection light enough to leave the badges' colours readable.
void styleRows(QAbstractItemView* view, int padding);
// Marks the button that is the next step.
void setAccented(QPushButton* button, bool accented);
bool isAccented(const QPushButton* button);

// A label that never reads its text as markup.
QLabel* plainLabel(QWidget* parent, double scale = 1, bool bold = false);

} // namespace tasuki
