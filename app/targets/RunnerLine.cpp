#include "targets/RunnerLine.h"

namespace tasuki {

QStringList RunnerLine::plain(const QString& verb, const QString& job) const
{
    return QStringList{verb, u"--root="_s + root, u"--work="_s + work, u"--job="_s + job} +
           storeArguments;
}

QStringList RunnerLine::launch(const order::Submit& submit) const
{
    QStringList line = plain(u"launch"_s, submit.job)
                       << u"--seconds-left=%1"_s.arg(submit.secondsLeft, 0, 'f', 3);
    if (submit.windDown) {
        line << u"--wind-down"_s;
    }
    if (submit.looks) {
        line << u"--look"_s;
    }
    if (submit.lostSeconds > 0) {
        line << u"--lost-seconds=%1"_s.arg(submit.lostSeconds, 0, 'f', 3);
    }
    return line;
}

QStringList RunnerLine::follow(const order::Follow& follow) const
{
    return plain(u"follow"_s, follow.job)
           << u"--events=%1"_s.arg(follow.events) << u"--offset=%1"_s.arg(follow.offset);
}

std::optional<report::SubmitEnded> launchAnswer(const Frame& frame)
{
    if (frame.type() == u"launched") {
        return report::SubmitEnded{.launched = true};
    }
    if (frame.type() == u"refused") {
        return report::SubmitEnded{.refusal = messageFromJson(frame.header[u"reason"])};
    }
    return std::nullopt;
}

} // namespace tasuki
