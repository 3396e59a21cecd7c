#include "cli/AsideCommand.h"

#include "cli/Reports.h"
#include "messages/Messages.h"

#include <QDateTime>
#include <QJsonArray>

namespace tasuki {

namespace {

QJsonValue momentInJson(Millis at)
{
    return at == 0 ? QJsonValue()
                   : QDateTime::fromMSecsSinceEpoch(at).toUTC().toString(Qt::ISODate);
}

QJsonObject asideEntryInJson(const AsideEntry& entry)
{
    return {{u"id"_s, entry.id},
            {u"from"_s, entry.origin},
            {u"at"_s, momentInJson(entry.at)},
            {u"bytes"_s, entry.bytes},
            {u"files"_s, entry.files},
            {u"partial"_s, entry.isPartial},
            {u"reason"_s, entry.why ? Messages::of(*entry.why).what : QJsonValue()},
            {u"reason_code"_s, entry.why ? nameOf(entry.why->code) : QJsonValue()}};
}

} // namespace

Exit AsideCommand::list(const Run& run, const Console& console)
{
    if (!run.errors().isEmpty() && !run.isUnderway()) {
        return console.refuse(run.errors());
    }
    const AsideListing listing = run.aside();
    QJsonArray entries;
    QList<QStringList> rows;
    for (const AsideEntry& entry : listing.entries) {
        entries << asideEntryInJson(entry);
        rows << QStringList{entry.id, entry.whenText(), entry.sizeText(), entry.origin,
                            entry.whyText({})};
    }
    QStringList lines;
    if (!rows.isEmpty()) {
        lines << Reports::table(rows)
              << tr("%1 in all. To put one back: tasuki-cli restore PATH --entry ID")
                     .arg(listing.total().sizeText());
    } else if (listing.seenAt != 0) {
        lines << tr("Nothing is set aside.");
    }
    const bool isCached = !run.traits().inspectable;
    if (isCached) {
        lines << Messages::sentences(
            {listing.seenAt == 0 ? tr("This PC has not seen what is set aside there.")
                                 : tr("As last seen at %1.").arg(Messages::moment(listing.seenAt)),
             run.isUnderway() ? QString() : tr("--look rents a VM without a GPU to look now.")});
    }
    console.print({{u"entries"_s, listing.seenAt == 0 ? QJsonValue() : entries},
                   {u"cached"_s, isCached},
                   {u"confirmed_at"_s, momentInJson(listing.seenAt)}},
                  lines.join(u'\n'));
    return Exit::Success;
}

QString AsideCommand::summary(const Run& run)
{
    const AsideListing listing = run.aside();
    return listing.entries.isEmpty()
               ? QString()
               : tr("Set aside: %1. “tasuki-cli aside” lists it.").arg(listing.total().sizeText());
}

QJsonValue AsideCommand::summaryInJson(const Run& run)
{
    const AsideListing listing = run.aside();
    return listing.seenAt == 0 ? QJsonValue()
                               : QJsonObject{{u"entries"_s, listing.entries.size()},
                                             {u"bytes"_s, listing.total().bytes}};
}

} // namespace tasuki
