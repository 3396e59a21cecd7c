#include "pipeline/import/PathUse.h"

#include "messages/Message.h"

#include <QRegularExpression>

namespace tasuki {
namespace {

// The keyword, key or option that the path is the value of.
QString labelIn(const QString& before)
{
    static const QRegularExpression option(uR"re(["']--([\w\-]+).*\bdefault\s*=\s*\z)re"_s);
    static const QRegularExpression plain(
        uR"re((?|--([\w\-]+)["']?[=,\s]|(\w+)["']?\]?\s*[=:])\s*\z)re"_s);
    const auto match = option.match(before);
    return (match.hasMatch() ? match : plain.match(before)).captured(1);
}

PathUse useByCommand(const QString& before, const QString& after)
{
    static const QRegularExpression removes(uR"((rmtree\(|\brm +-\w*[rR][^;&|]*)\z)"_s);
    static const QRegularExpression copies(
        uR"((\b(cp|mv|rsync) [^;&|]*|\b(copy\w*|move)\([^)]*)\z)"_s);
    static const QRegularExpression isLast(uR"re(\A["']?\s*($|[);&|]|,\s*\w+=))re"_s);
    static const QRegularExpression writes(
        uR"((>| -[dCoOP]|\b(mkdir|touch|tee|git clone) [^;&|]*)\s*\z)"
        uR"(|(save\w*|\.to_\w+|dump|makedirs|mkdir|imwrite|extractall|Writer|Checkpoint|basicConfig|FileHandler|CSVLogger|export\w*)\((?:[^()]|\([^()]*\))*\z)"_s);
    static const QRegularExpression writesAfter(
        uR"re(\A["']?\)?(\.(write_\w+|mkdir|touch)\(|(\.open\(|\s*,\s*)(mode\s*=\s*)?["'][wax][bt+]?["']))re"_s);
    static const QRegularExpression reads(
        uR"((from_pretrained|\bload\w*|read\w*|listdir|glob|ImageFolder|\bopen|ZipFile)\((?:[^()]|\([^()]*\))*\z)"
        uR"(|\b(ls|cat|head|du|unzip|tar|pip3? install) [^;&|]*\z)"_s);
    if (before.contains(removes)) {
        return PathUse::Removed;
    }
    if (before.contains(copies)) {
        return after.contains(isLast) ? PathUse::Written : PathUse::Read;
    }
    if (before.contains(writes) || after.contains(writesAfter)) {
        return PathUse::Written;
    }
    return before.contains(reads) || after.contains(u".read_") ? PathUse::Read : PathUse::Unknown;
}

} // namespace

PathUse useNamed(const QString& label)
{
    constexpr auto kCaseless = QRegularExpression::CaseInsensitiveOption;
    // A cache is written, but holds nothing that cannot be had again.
    static const QRegularExpression input(
        uR"(cache|(hf|torch)_home|data|input|src|source|(train|valid\w*|eval|test).?file|model.name|pretrained)"_s,
        kCaseless);
    static const QRegularExpression output(
        uR"((\A|[_\-])out|save|ckpt|checkpoint|log|result|project|dest|local.dir)"_s, kCaseless);
    if (label.contains(output) && !label.contains(u"resume", Qt::CaseInsensitive)) {
        return PathUse::Written;
    }
    return label.contains(input) ? PathUse::Read : PathUse::Unknown;
}

PathUse useBetween(const QString& before, const QString& after)
{
    static const QRegularExpression opening(
        uR"re((?:(?:str|Path|os\.path\.join|(?<![\w\])]))\(\s*)*(?:[rf]?["'])?(?:\$?\{|\$)?\z)re"_s);
    const QString lead = QString(before).remove(opening);
    const PathUse named = useNamed(labelIn(lead));
    return named == PathUse::Unknown ? useByCommand(lead, after) : named;
}

} // namespace tasuki
