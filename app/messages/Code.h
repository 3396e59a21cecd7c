#pragma once

#include <QList>
#include <QString>

#include <optional>

// The columns of Table.inc, which holds every message.
namespace tasuki {

enum class Code {
// moc cannot follow nested includes inside an enum.
#ifndef Q_MOC_RUN
#define MESSAGE(name, ...) name,
#include "messages/Table.inc"
#undef MESSAGE
#endif
};

enum class MessageKind {
    // About the pipeline or the command line.
    Input,
    // About this PC, or a tool that reaches a target.
    Setup,
    // Why a stage is in its state, or will run.
    Reason,
    Progress,
    Warning,
    Ending,
};

enum class Exit { Success = 0, Failed = 1, BadInput = 2, PersonNeeded = 3 };

enum MessageTrait : unsigned {
    Plain = 0,
    // Its first argument is a stage's id, or its first two are: the window shows their titles.
    NamesStage = 1U << 0,
    NamesTwoStages = 1U << 1,
    // A warning that costs money while nobody looks, so the operator is notified.
    Notifies = 1U << 2,
    // An ending that a person may soon put right, so a Colab VM is held for them.
    InvitesRetry = 1U << 3,
    // When a warning's banner goes, if sooner than the next mount or Start.
    UntilAttemptEnds = 1U << 4,
    UntilRented = 1U << 5,
    UntilStoreBack = 1U << 6,
};

struct MessageRow {
    Code code;
    QString name;
    MessageKind kind;
    Exit exit;
    unsigned traits;

    [[nodiscard]] bool has(MessageTrait trait) const { return (traits & trait) != 0; }
};

const QList<MessageRow>& messageTable();
const MessageRow& rowOf(Code code);
QString nameOf(Code code);
std::optional<Code> codeNamed(const QString& name);

QString snakeCase(const char* camelCase);

} // namespace tasuki
