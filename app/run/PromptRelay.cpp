#include "run/PromptRelay.h"

#include "base/Files.h"
#include "base/Json.h"

#include <QFile>

namespace tasuki {

namespace {

constexpr int kPromptFormat = 1;
constexpr std::chrono::milliseconds kRelayInterval{250};

QByteArray describePrompt(const std::optional<Prompt>& prompt)
{
    if (!prompt || prompt->answered) {
        return {};
    }
    const bool isDrive = prompt->kind == Prompt::Kind::Drive;
    return compact({{u"format"_s, kPromptFormat},
                    {u"drive"_s, isDrive},
                    {u"url"_s, isDrive ? prompt->link.toString(QUrl::FullyEncoded) : QString()},
                    {u"offered_at"_s, prompt->offeredAt}});
}

} // namespace

PromptRelay::PromptRelay(Driver& driver) : m_driver(driver)
{
    connect(&m_timer, &QTimer::timeout, this, &PromptRelay::serve);
    connect(&m_driver, &Driver::changed, this, [this] {
        if (m_driver.supervisor() != nullptr && !m_timer.isActive()) {
            m_timer.start(kRelayInterval);
        }
        publish();
    });
}

std::optional<Prompt> PromptRelay::elsewhere() const
{
    const QJsonObject json = parseObject(readFile(promptFile()).value_or(QByteArray()));
    if (json[u"format"].toInt() != kPromptFormat || !m_driver.isDrivenElsewhere()) {
        return std::nullopt;
    }
    return Prompt{json[u"drive"].toBool() ? Prompt::Kind::Drive : Prompt::Kind::SignIn,
                  QUrl(json[u"url"].toString()), json[u"offered_at"].toInteger()};
}

std::optional<Message> PromptRelay::awaited() const
{
    const auto prompt = elsewhere();
    if (!prompt) {
        return std::nullopt;
    }
    return Message{prompt->kind == Prompt::Kind::Drive ? Code::ConsentAwaited : Code::SignInAwaited,
                   {QString::number(m_driver.lock().holder())}};
}

Expected<void> PromptRelay::approve(const Prompt& prompt) const
{
    return writeFile(approvalFile(), describePrompt(prompt));
}

void PromptRelay::publish()
{
    if (m_driver.supervisor() == nullptr) {
        m_published.reset();
        m_timer.stop();
        return;
    }
    const QByteArray text = describePrompt(m_driver.prompt());
    if (std::exchange(m_published, text) != text &&
        (text.isEmpty() || !writeFile(promptFile(), text))) {
        QFile::remove(promptFile());
    }
}

void PromptRelay::serve()
{
    if (m_driver.lock().wasTakenOver()) {
        return;
    }
    publish();
    const auto approval = readFile(approvalFile());
    // An approval of an earlier link says nothing of this one.
    if (approval && QFile::remove(approvalFile()) && *approval == m_published) {
        m_driver.send(input::Approve{});
    }
}

QString PromptRelay::promptFile() const
{
    return m_driver.folder().file(u"prompt.json"_s);
}

QString PromptRelay::approvalFile() const
{
    return m_driver.folder().file(u"approval.json"_s);
}

} // namespace tasuki
