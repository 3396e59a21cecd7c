#include "host/Process.h"

#include "base/Files.h"
#include "base/Json.h"
#include "base/Overloaded.h"
#include "host/Ssh.h"
#include "host/Wsl.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

#include <QDir>

namespace tasuki {

namespace {

constexpr qsizetype kKeptBytes = 256LL * 1024;
// The wrapper's first words. Whatever precedes them is wsl.exe's.
constexpr QByteArrayView kGreeting = "@tasuki-exec\n";
// Its last words on a server, followed by the command's status.
constexpr QByteArrayView kFarewell = "@tasuki-ended ";
constexpr std::chrono::seconds kClientGrace{5};

QByteArray requestFor(const Host& host, const Command& command)
{
    QJsonArray argv;
    for (const auto& argument : command.argv) {
        std::visit(Overloaded{[&](const QString& text) { argv << text; },
                              [&](const FileArgument& file) {
                                  argv << QJsonObject{{u"file"_s, file.name}};
                              }},
                   argument);
    }
    QJsonObject files;
    for (const auto& [name, content] : command.files.asKeyValueRange()) {
        files[name] = QString::fromLatin1(content.toBase64());
    }
    return compact({{u"argv"_s, argv},
                    {u"env"_s, toJson(command.env)},
                    {u"files"_s, files},
                    {u"interactive"_s, command.interactive},
                    {u"outlive"_s, command.outlive},
                    {u"farewell"_s, !host.server.isEmpty()},
                    {u"lock"_s, command.lock.text}}) +
           '\n';
}

QStringList wrapperLine(const Host& host)
{
    static const QString wrapper = QString::fromUtf8(readResource(u":/host/exec_wrapper.py"_s));
    if (!host.server.isEmpty()) {
        return ssh::lineFor(host, wrapper.toUtf8());
    }
    QStringList line;
    if (!host.wsl.isEmpty()) {
        line << host.wsl;
        if (!host.distro.isEmpty()) {
            line << u"-d"_s << host.distro;
        }
        line << u"-e"_s; // Without it, a shell would expand the rest.
    }
    return line << u"python3"_s << u"-I"_s << u"-S"_s << u"-c"_s << wrapper;
}

QStringList wslLine(const Host& host, const Command& command)
{
    QStringList line{host.wsl};
    for (const auto& argument : command.argv) {
        line << std::get<QString>(argument);
    }
    return line;
}

void keepEnd(QByteArray& kept, const QByteArray& more)
{
    kept += more;
    kept.remove(0, std::max<qsizetype>(0, kept.size() - kKeptBytes));
}

} // namespace

QString ProcessResult::lastWords() const
{
    const QByteArray text = errors.trimmed().isEmpty() ? output.trimmed() : errors.trimmed();
    return QString::fromUtf8(text.mid(text.lastIndexOf('\n') + 1)).left(300);
}

// The QProcess has no parent: its destructor would kill the wrapper and block. It deletes itself
// once the wrapper, seeing its input end, has ended the command.
Process::Process(const Host& host, const Command& command, QObject* parent)
    : QObject(parent), m_host(host), m_process(new QProcess),
      m_awaitsWrapper(!host.isDirect() && !command.isForWslItself)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"WSL_UTF8"_s, u"1"_s);
    m_process->setProcessEnvironment(environment);
    // wsl.exe complains of a working folder that it cannot translate, such as a network share.
    m_process->setWorkingDirectory(QDir::rootPath());
#ifdef Q_OS_WIN
    // No console flashes up, and Ctrl-C in tasuki-cli's does not reach it.
    m_process->setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
#endif

    connect(m_process, &QProcess::readyReadStandardOutput, this, &Process::read);
    connect(m_process, &QProcess::readyReadStandardError, this, &Process::read);
    connect(m_process, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        finish(ProcessResult::Kind::Exited, how == QProcess::NormalExit ? status : -1);
    });
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            m_result.errors = m_process->errorString().toUtf8();
            QTimer::singleShot(0, this, [this] { finish(ProcessResult::Kind::FailedToStart, -1); });
        }
    });
    if (command.timeout.count() > 0) {
        QTimer::singleShot(command.timeout, this,
                           [this] { finish(ProcessResult::Kind::TimedOut, -1); });
    }
    m_silence.callOnTimeout(this, [this] {
        // Reaching Linux has its own limit.
        if (!m_awaitsWrapper) {
            finish(ProcessResult::Kind::TimedOut, -1);
        }
    });

    QTimer::singleShot(host.patience, this, [this] {
        if (m_awaitsWrapper) {
            finish(ProcessResult::Kind::TimedOut, -1);
        }
    });
    QStringList arguments = command.isForWslItself ? wslLine(host, command) : wrapperLine(host);
    const QString program = arguments.takeFirst();
    m_process->start(program, arguments);
    if (command.isForWslItself) {
        // Where WSL is not installed, it waits for a key to begin installing.
        m_process->closeWriteChannel();
    } else {
        type(requestFor(host, command));
    }
}

Process::~Process()
{
    letGo();
}

void Process::type(const QByteArray& input)
{
    if (!m_process.isNull() && m_process->state() != QProcess::NotRunning) {
        m_process->write(input);
    }
}

void Process::limitSilence(std::chrono::milliseconds limit)
{
    limit.count() > 0 ? m_silence.start(limit) : m_silence.stop();
}

void Process::read()
{
    if (m_silence.isActive()) {
        m_silence.start();
    }
    const QByteArray output = m_process->readAllStandardOutput();
    keepEnd(m_result.output, output);
    keepEnd(m_result.errors, m_process->readAllStandardError());
    if (const qsizetype at = m_result.errors.indexOf(kGreeting); at >= 0) {
        m_result.errors.remove(0, at + kGreeting.size());
        m_awaitsWrapper = false;
        m_hasWrapper = true;
    }
    noteFarewell();

    m_partialLine += output;
    if (output.contains('\n')) {
        QByteArrayList lines = m_partialLine.split('\n');
        m_partialLine = lines.takeLast();
        for (const QByteArray& text : std::as_const(lines)) {
            emit line(text);
        }
    }
    emit spoke(m_result);
}

// Windows' ssh.exe can stay after its command has ended, above all while its input is open.
void Process::noteFarewell()
{
    const qsizetype at = m_host.server.isEmpty() ? -1 : m_result.errors.indexOf(kFarewell);
    if (const qsizetype end = at < 0 ? -1 : m_result.errors.indexOf('\n', at); end >= 0) {
        const int status = m_result.errors.first(end).mid(at + kFarewell.size()).toInt();
        m_result.errors.remove(at, end + 1 - at);
        m_process->closeWriteChannel();
        m_lingering.callOnTimeout(this, [this, status] {
            if (!m_process.isNull()) {
                m_process->kill();
                finish(ProcessResult::Kind::Exited, status);
            }
        });
        m_lingering.start(kClientGrace);
    } else if (m_lingering.isActive()) {
        m_lingering.start(); // The command's output is still arriving.
    }
}

void Process::finish(ProcessResult::Kind kind, int status)
{
    if (m_process.isNull()) {
        return;
    }
    if (kind == ProcessResult::Kind::TimedOut && !m_hasWrapper) {
        m_process->kill(); // It has no child, and blocked ones would pile up.
    }
    letGo();
    m_result.kind = kind;
    m_result.status = status;
    if (m_awaitsWrapper) {
        m_result.hostFault =
            m_host.server.isEmpty() ? wsl::faultOf(m_result) : ssh::faultOf(m_host, m_result);
    }
    emit done(m_result);
}

void Process::letGo()
{
    QProcess* process = std::exchange(m_process, nullptr);
    if (process == nullptr) {
        return;
    }
    m_lingering.stop();
    m_silence.stop();
    process->disconnect(this);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
    } else {
        process->closeWriteChannel();
        if (!m_host.server.isEmpty()) {
            QTimer::singleShot(m_host.patience, process, &QProcess::kill);
        }
    }
}

} // namespace tasuki
