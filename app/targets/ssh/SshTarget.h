#pragma once

#include "targets/local/LocalTarget.h"

namespace tasuki {

// The runner on a server. It differs from this PC only in where the job's files must be put.
class SshTarget : public LocalTarget {
public:
    SshTarget(const TargetSettings& settings, const TargetContext& context);
    void identify(const Identified& done) override;

protected:
    void submit(const order::Submit& submit) override;
    void sendFiles(const order::Submit& submit) override;

private:
    void sendPieces(const order::Submit& submit, const QString& path, qint64 piece);
};

} // namespace tasuki
