#include "handoff/Export.h"

#include "base/Background.h"
#include "base/Files.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace tasuki {
namespace {

void verifyAndName(const ExportOrder& order, const std::shared_ptr<QTemporaryDir>& aside,
                   const Secrets::Values& secrets, QObject* asker, const Verified& done)
{
    const QString draft = aside->filePath(u"draft.zip"_s);
    verifyPackage(draft, secrets, order.host, asker, [=](VerifyResult verdict) {
        std::error_code error;
        if (verdict.ok()) {
            // Unlike QFile's, it replaces an older export in one step.
            std::filesystem::rename(draft.toStdU16String(), order.path.toStdU16String(), error);
        }
        if (error) {
            verdict.obstacle = {Code::CannotWrite,
                                {order.path, QString::fromLocal8Bit(error.message().c_str())}};
        }
        aside->remove();
        done(verdict);
    });
}

} // namespace

void exportPackage(const ExportOrder& order, Secrets& secrets, QObject* asker, const Verified& done)
{
    secrets.fetch(order.project.pipeline.secrets, asker, [=](const Secrets::Values& values) {
        const QString shown = QDir::toNativeSeparators(order.path);
        if (isInside(order.path, order.project.folder)) {
            done({Message{Code::OutputInsideSource, {shown}}});
            return;
        }
        const auto aside = std::make_shared<QTemporaryDir>(QFileInfo(order.path).absolutePath() +
                                                           u"/.tasuki-XXXXXX"_s);
        if (!aside->isValid()) {
            done({Message{Code::CannotWrite, {shown, aside->errorString()}}});
            return;
        }
        const auto write = [=] {
            return writePackage(aside->filePath(u"draft.zip"_s), order.project, order.choices);
        };
        inBackground(asker, write, [=](const Expected<void>& written) {
            if (written) {
                verifyAndName(order, aside, values, asker, done);
            } else {
                aside->remove();
                done({written.error()});
            }
        });
    });
}

} // namespace tasuki
