#include "pipeline/import/ProposalText.h"

#include "messages/Messages.h"

namespace tasuki {

QStringList ProposalText::reviewOf(const QList<Message>& reasons, const QList<Argument>& arguments)
{
    QStringList lines;
    for (const Message& reason : reasons) {
        lines << Messages::inFull(reason);
    }
    if (!arguments.isEmpty()) {
        lines << tr("The script's arguments. A default is often just a smoke test, so check them:");
    }
    for (const Argument& argument : arguments) {
        const QString fallback =
            argument.fallback.isEmpty()
                ? argument.name()
                : tr("%1 (default: %2)").arg(argument.name(), argument.fallback);
        lines << u"  "_s +
                     (argument.isRequired ? tr("%1 (required)").arg(argument.name()) : fallback);
    }
    return lines;
}

} // namespace tasuki
