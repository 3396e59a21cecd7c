#include "handoff/CarriedFiles.h"

#include "base/Json.h"
#include "pipeline/Paths.h"
#include "pipeline/bundle/Credentials.h"
#include "pipeline/store/PcStore.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tasuki {
namespace {

// As sampled_hash in the runner's files.py, which is what a seal holds.
QString sampledHashOf(QFile& file)
{
    constexpr qint64 kBlock = 64LL * 1024;
    constexpr qint64 kBlocks = 16;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (file.size() <= kBlock * kBlocks) {
        hash.addData(file.readAll());
    } else {
        for (qint64 block = 0; block < kBlocks; ++block) {
            file.seek((file.size() - kBlock) * block / (kBlocks - 1));
            hash.addData(file.read(kBlock));
        }
    }
    return QString::fromLatin1(hash.result().toHex().left(32));
}

// A checkpoint, or a training's save, with the record that vouches for it.
struct SealedSave {
    QString sealName;
    QJsonObject seal;
    // From where the seal names its files.
    QString base;
    // The files and folders that it consists of.
    QStringList parts;

    [[nodiscard]] std::pair<double, double> order() const
    {
        return {seal[u"step"].toDouble(), seal[u"sealed_at"].toDouble()};
    }
};

bool isAtOrUnder(const QSet<QString>& places, QString name)
{
    while (!name.isEmpty() && !places.contains(name)) {
        name.truncate(std::max<qsizetype>(0, name.lastIndexOf(u'/')));
    }
    return !name.isEmpty();
}

QString withoutNumbers(QString name)
{
    static const QRegularExpression number(uR"(\d+(?=[^/]*\z))"_s);
    return name.replace(number, u"#"_s);
}

// All of the root goes, and what the stages wrote outside it, but for what is dropped. What is
// needed goes even so.
class CarryChoice {
public:
    explicit CarryChoice(const StoredFiles& files) : m_files(files), m_places{files.root()}
    {
        // The sender's claims on the root, and what is of no use or can be had again.
        for (const QString& name : {u"aside"_s, u"owners"_s, u"root.lock"_s, u"pipeline.json"_s,
                                    u"mirror.json"_s, u"cache"_s}) {
            m_dropped << files.records() + u'/' + name;
        }
        // The index lists what the root's runs wrote, even in an attempt that a drop cut short.
        const QJsonObject& index = files.index();
        for (const QString& name : index[u"files"].toObject().keys() +
                                       index[u"links"].toObject().keys() +
                                       toStrings(index[u"folders"])) {
            if (!covers(files.root(), name)) {
                m_places << files.nameOf(kMyDrive.toString() + u'/' + name);
            }
        }
    }

    void add(const Stage& stage)
    {
        addResults(stage);
        const QString trainings = m_files.records() + u"/trainings/"_s + stage.id;
        for (const QString& training : childrenOf(trainings)) {
            keepNewestIn(training);
        }
        if (!stage.checkpoints.isEmpty()) {
            addCheckpoints(stage);
        }
    }

    [[nodiscard]] bool takes(const QString& name) const
    {
        return isAtOrUnder(m_needed, name) ||
               (isAtOrUnder(m_places, name) && !isAtOrUnder(m_dropped, name));
    }

    [[nodiscard]] QStringList names() const
    {
        QStringList found;
        for (const QString& place : m_places + m_needed) {
            found += m_files.filesAt(place);
        }
        found.removeDuplicates();
        found.removeIf([&](const QString& name) { return !takes(name); });
        found.sort();
        return found;
    }

private:
    void addResults(const Stage& stage)
    {
        for (const QString& path : m_files.resultsOf(stage.id)) {
            m_needed << m_files.nameOf(path);
        }
    }

    void addCheckpoints(const Stage& stage)
    {
        const QString folder = m_files.nameOf(stage.checkpoints);
        const QString copies = m_files.records() + u"/copies/"_s + stage.id;
        QList<SealedSave> numbered;
        for (SealedSave save : savesIn(m_files.records() + u"/checkpoints/"_s + stage.id)) {
            locateCheckpoint(save, folder);
            // One that is overwritten in place has copies, for when it is torn.
            if (!save.seal.contains(u"written")) {
                numbered << save;
            } else if (isIntact(save)) {
                keep(save);
                m_dropped << copies;
            }
        }
        if (!m_dropped.contains(copies)) {
            keepNewestIn(copies);
        }
        if (!keepNewest(numbered)) {
            return;
        }
        // Those saved in quick succession have no seal.
        QSet<QString> families;
        for (const SealedSave& save : std::as_const(numbered)) {
            for (const QString& part : save.parts) {
                families << withoutNumbers(part);
            }
        }
        for (const QString& child : childrenOf(folder)) {
            if (families.contains(withoutNumbers(child))) {
                m_dropped << child;
            }
        }
    }

    static void locateCheckpoint(SealedSave& save, const QString& folder)
    {
        static const QRegularExpression trainers(uR"(/checkpoint-\d+\z)"_s);
        const QString own = folder + u'/' + QFileInfo(save.sealName).completeBaseName();
        const QStringList files = save.seal[u"files"].toObject().keys();
        const bool isOwnBase = own.contains(trainers) && !files.contains(QFileInfo(own).fileName());
        save.base = isOwnBase ? own : folder;
        save.parts = {own};
        for (const QString& file : isOwnBase ? QStringList() : files) {
            save.parts << folder + u'/' + file.section(u'/', 0, 0);
        }
    }

    void keepNewestIn(const QString& folder)
    {
        const QList<SealedSave> saves = savesIn(folder);
        if (keepNewest(saves)) {
            m_dropped << folder;
            for (const SealedSave& save : saves) {
                for (const QString& path : toStrings(save.seal[u"scripts_saves"])) {
                    m_dropped << m_files.nameOf(path);
                }
            }
        }
    }

    // Where none is intact, none is dropped: the runner may yet find one that it can use.
    bool keepNewest(QList<SealedSave> saves)
    {
        std::ranges::sort(saves, std::greater(), &SealedSave::order);
        const auto newest =
            std::ranges::find_if(saves, [&](const SealedSave& it) { return isIntact(it); });
        if (newest == saves.end()) {
            return false;
        }
        keep(*newest);
        for (const SealedSave& save : std::as_const(saves)) {
            m_dropped << save.sealName;
            m_dropped += QSet<QString>(save.parts.begin(), save.parts.end());
        }
        return true;
    }

    void keep(const SealedSave& save)
    {
        m_needed << save.sealName;
        m_needed += QSet<QString>(save.parts.begin(), save.parts.end());
        // A Trainer may end by loading its best checkpoint, so the result depends on that one too.
        const QString best =
            m_files.record(save.base + u"/trainer_state.json"_s)[u"best_model_checkpoint"]
                .toString();
        if (!best.isEmpty()) {
            m_needed << m_files.nameOf(best);
        }
    }

    [[nodiscard]] QList<SealedSave> savesIn(const QString& folder) const
    {
        QList<SealedSave> saves;
        for (const QString& name : childrenOf(folder)) {
            const QJsonObject seal = name.endsWith(u".json") ? m_files.record(name) : QJsonObject();
            const QString scripts = seal[u"scripts_folder"].toString();
            if (seal.contains(u"files")) {
                const QString base =
                    scripts.isEmpty() ? name.section(u'.', 0, -2) : m_files.nameOf(scripts);
                saves << SealedSave{name, seal, base, {base}};
            }
        }
        return saves;
    }

    [[nodiscard]] bool isIntact(const SealedSave& save) const
    {
        const QJsonObject files = save.seal[u"files"].toObject();
        return std::ranges::all_of(files.keys(), [&](const QString& name) {
            QFile file(m_files.pathOf(m_files.followLinks(save.base + u'/' + name)));
            return file.open(QIODevice::ReadOnly) &&
                   file.size() == files[name][u"size"].toInteger() &&
                   sampledHashOf(file) == files[name][u"hash"].toString();
        });
    }

    [[nodiscard]] QStringList childrenOf(const QString& folder) const
    {
        QStringList children = m_files.filesAt(folder);
        for (QString& name : children) {
            name = name.section(u'/', 0, folder.count(u'/') + 1);
        }
        children.removeDuplicates();
        return children;
    }

    const StoredFiles& m_files;
    QSet<QString> m_places;
    QSet<QString> m_dropped;
    QSet<QString> m_needed;
};

QJsonObject indexOfCarried(const CarriedFiles& carried, const CarryChoice& choice)
{
    QJsonObject index = carried.store.index();
    QJsonObject files;
    for (const QString& name : carried.names) {
        if (const QJsonObject entry = carried.store.indexed(name); !entry.isEmpty()) {
            files[name] = entry;
        }
    }
    QJsonObject links = index.value(u"links").toObject();
    for (const QString& name : links.keys()) {
        if (!choice.takes(name)) {
            links.remove(name);
        }
    }
    QStringList folders = toStrings(index.value(u"folders"));
    folders.removeIf([&](const QString& name) { return !choice.takes(name); });
    return {{u"format"_s, 1},
            {u"files"_s, files},
            {u"links"_s, links},
            {u"folders"_s, toJson(folders)}};
}

} // namespace

Expected<CarriedFiles> chooseCarriedFiles(const Project& project, const QString& home)
{
    const QString folder = pcStoreFolder(home);
    const auto store = StoredFiles::open(folder, project.root);
    if (!store) {
        return tl::unexpected(store.error());
    }
    if (store->filesAt(store->records() + u"/markers"_s).isEmpty()) {
        return failure(Code::NothingToCarry,
                       {QDir::toNativeSeparators(store->pathOf(store->root()))});
    }
    CarryChoice choice(*store);
    for (const Stage& stage : project.pipeline.stages) {
        choice.add(stage);
    }
    CarriedFiles carried{*store, choice.names()};
    carried.logins = credentialsAmong(folder, carried.names);
    carried.names.removeIf([&](const QString& name) { return carried.logins.contains(name); });
    carried.index = indexOfCarried(carried, choice);
    for (const QString& name : std::as_const(carried.names)) {
        carried.bytes += QFileInfo(store->pathOf(name)).size();
    }
    return carried;
}

} // namespace tasuki
