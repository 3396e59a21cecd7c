#include "run/journal/RunFolder.h"

#include "base/EnumNames.h"
#include "base/Files.h"
#include "base/Json.h"
#include "targets/Target.h"

#include <QDir>

namespace tasuki {

namespace {

constexpr int kListingFormat = 1;

} // namespace

QString RunKey::id() const
{
    const QString purpose = download.isWanted()
                                ? (download.paths + QStringList{download.folder}).join(u'\n')
                                : QString();
    const QString text = QStringList{source, nameOf(target), root + purpose}.join(u'\n');
    return shortHash(text.toUtf8() + (isRehearsal ? "\nrehearsal" : "")).first(12);
}

RunKey runKeyFor(const ProjectSource& source)
{
    const TargetKind target = source.target ? *source.target : declaredTarget(source.path);
    const bool isOnThisPc = target == TargetKind::Local && !source.root.isEmpty();
    const QString root = isOnThisPc ? QFileInfo(source.root).absoluteFilePath() : source.root;
    return {canonicalSource(source.path), target, QDir::cleanPath(root), source.isRehearsal,
            source.download};
}

RunFolder::RunFolder(const QString& home, const RunKey& key)
    : m_key(key), m_path(home + u"/runs/"_s + key.id())
{
}

QString RunFolder::bundle() const
{
    return m_path + u'/' + kBundleName.toString();
}

QString RunFolder::piece() const
{
    return m_path + u'/' + kPieceName.toString();
}

QString RunFolder::log(const QString& attempt) const
{
    return m_path + u"/logs/"_s + QString::fromLatin1(attempt.toUtf8().toPercentEncoding()) +
           u".log"_s;
}

Expected<void> RunFolder::list() const
{
    const QString path = m_path + u"/run.json"_s;
    if (QDir().mkpath(m_path + u"/logs"_s) && QFile::exists(path)) {
        return {};
    }
    return writeFile(path, compact({{u"format"_s, kListingFormat},
                                    {u"listed_at"_s, QDateTime::currentMSecsSinceEpoch()},
                                    {u"source"_s, m_key.source},
                                    {u"target"_s, nameOf(m_key.target)},
                                    {u"root"_s, m_key.root},
                                    {u"rehearsal"_s, m_key.isRehearsal},
                                    {u"download"_s, toJson(m_key.download.paths)},
                                    {u"download_to"_s, m_key.download.folder}}));
}

void RunFolder::unlist() const
{
    QFile::remove(m_path + u"/run.json"_s);
}

QList<RunKey> listedRuns(const QString& home)
{
    QMultiMap<qint64, RunKey> byAge;
    for (const QFileInfo& folder :
         QDir(home + u"/runs"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QJsonObject json =
            parseObject(readFile(folder.filePath() + u"/run.json"_s).value_or(QByteArray()));
        const auto target = fromName<TargetKind>(json[u"target"].toString());
        if (target && json[u"format"].toInt() <= kListingFormat) {
            byAge.insert(json[u"listed_at"].toInteger(),
                         {json[u"source"].toString(),
                          *target,
                          json[u"root"].toString(),
                          json[u"rehearsal"].toBool(),
                          {toStrings(json[u"download"]), json[u"download_to"].toString()}});
        }
    }
    return byAge.values();
}

QList<RunKey> listedRunsOf(const ProjectSource& source, const QString& home)
{
    const QString path = canonicalSource(source.path);
    QList<RunKey> runs = listedRuns(home);
    runs.removeIf([&](const RunKey& key) {
        const bool isThatPipeline = key.source == path || key.source + u"/pipeline.toml"_s == path;
        const bool hasThatRoot =
            source.root.isEmpty() || runKeyFor({path, key.target, source.root}).root == key.root;
        return !isThatPipeline || !hasThatRoot || (source.isRehearsal && !key.isRehearsal) ||
               source.target.value_or(key.target) != key.target;
    });
    return runs;
}

} // namespace tasuki
