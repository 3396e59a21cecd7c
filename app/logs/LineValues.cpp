#include "logs/LineValues.h"

#include <QRegularExpression>

#include <algorithm>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

// "Val - Loss: 1" and "[eval] step 2 loss 1" are evaluations, and "/home/dev/a.py loss 1" is none.
QString evaluationNamedIn(const QString& lead)
{
    static const QRegularExpression word(
        uR"((?<![\w/.@\-])(?|(val)(?:id(?:ation|ating)?)?|(eval)(?:uation|uating)?|(test)(?:ing)?|(dev))(?![\w/\-]|\.\w|\s*[:=]\s*\d)(?!.*train))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return word.match(lead).captured(1);
}

enum Capture { kEvaluation = 1, kLitLoss, kLoss, kRate, kLitEvaluation, kOther, kNumber };

const QRegularExpression& namedNumber()
{
    static const QRegularExpression pattern(
        uR"re((?<![\w/.])(?:((?:eval|val|test)[\w\-]{0,200})[ _/]loss(?:_epoch)?|(loss) train|(?:train(?:ing)?[ _/]|step_|avr_)?(loss)(?:_step)?|(learning_rate|lr)|(?<=, )(val)(?=:))re"
        // Any other name but a counter's. After a mere space, only a decimal counts.
        uR"re(|(?<![:@])(?!(?:(?:global_)?steps?|epochs?|iter(?:ation)?|batch|v_num|cuda|rank|eta)\b))re"
        uR"re(((?:(?:train|val|valid|test|eval) (?!lr\b))?[a-z](?:[\w/@]|[\-.](?=\d)){0,80}+)(?=(?:['"]?\s*[:=]\s*(?:['"]|tensor\()?|\s+(?=-?\d+\.\d))(?:[-+]?[\d.]++(?:e[-+]?\d+)?+(?![\w:])|-?nan|-?inf))))re"
        uR"re(['"]?(?:\s*[:=]\s*|\s+)(?:['"]|tensor\()?([-+]?(?:\d+\.?\d*(?:e[-+]?\d+)?|nan|inf))(?![\w/]))re"_s,
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

// The accuracy in "Val - Loss: 1 Acc: 0.5" is not the training's.
void nameAfterEvaluation(LineValues& values)
{
    static const QRegularExpression marked(uR"((?i)^(?:val|eval|test|dev|train))"_s);
    const QString prefix = values.evaluations.first().name.chopped(4);
    for (LineValues::Named& other : values.others) {
        other.name = other.name.contains(marked) ? other.name : prefix + other.name;
    }
}

} // namespace

LineValues LineValues::in(const QString& text)
{
    LineValues values;
    for (const auto& match : namedNumber().globalMatch(text)) {
        const QStringView number = match.capturedView(kNumber);
        // Qt reads no sign before "nan", and C prints one.
        const double value =
            number.endsWith(u'n', Qt::CaseInsensitive) ? qQNaN() : number.toDouble();
        const QString evaluation =
            match.capturedStart(kLoss) == match.capturedStart() && !values.loss
                ? evaluationNamedIn(text.first(match.capturedStart()))
                : match.captured(kEvaluation) + match.captured(kLitEvaluation);
        if (match.hasCaptured(kOther)) {
            values.others << Named{match.captured(kOther).replace(u' ', u'_'), value};
        } else if (match.hasCaptured(kRate)) {
            values.learningRate = value;
        } else if (!evaluation.isEmpty()) {
            values.evaluations << Named{evaluation.toLower() + u"_loss"_s, value};
            values.repeatsEvaluation = match.hasCaptured(kLitEvaluation);
        } else if (!values.loss) {
            const qsizetype end = std::max(match.capturedEnd(kLoss), match.capturedEnd(kLitLoss));
            values.loss = {text.sliced(match.capturedStart(), end - match.capturedStart()), value};
        }
    }
    if (!values.evaluations.isEmpty() || !values.others.isEmpty()) {
        values.repeatsEvaluation =
            values.repeatsEvaluation || text.contains(u"it/s") || text.contains(u"s/it");
    }
    if (!values.loss && !values.evaluations.isEmpty()) {
        nameAfterEvaluation(values);
    }
    return values;
}

std::optional<double> LineValues::other(QStringView name) const
{
    const auto found =
        std::ranges::find_if(others, [name](const Named& it) { return it.name == name; });
    return found == others.end() ? std::nullopt : std::optional(found->value);
}

} // namespace tasuki
