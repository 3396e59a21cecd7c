#pragma once

#include <QByteArray>

#include <functional>

// The one thread that writes to the terminal. A write waits for as long as nobody reads, and the
// event loop must go on following, stopping and releasing meanwhile.
namespace tasuki::output {

enum class Stream { Out, Errors };

// Runs `job` on that thread, after all earlier ones; from a job, at once.
void post(const std::function<void()>& job);
// From a job. It returns when the bytes are written, or their reader has gone.
void write(Stream stream, QByteArrayView bytes);

} // namespace tasuki::output
