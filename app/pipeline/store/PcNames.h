#pragma once

#include <QString>

// A name on the VM is any bytes; one on this PC must suit Windows. What does not is moved into
// Unicode's private range, byte N as U+F000 + N, which is how WSL shows such names too.
namespace tasuki {

// For one part of a path.
QString pcNameOf(const QByteArray& vmName);
// For a name whose usual spelling is taken, as by one that differs only in case.
QString distinctPcNameOf(const QByteArray& vmName);
QByteArray vmNameOf(const QString& pcName);
// For a path under MyDrive.
QString pcPathOf(const QString& vmPath);

} // namespace tasuki
