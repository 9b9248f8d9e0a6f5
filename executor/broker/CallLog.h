#pragma once

#include "base/Files.h"
#include "broker/Wire.h"

namespace mayfly::broker {

/// A client's own evidence, as JSON Lines. Several clients may share one.
class CallLog {
public:
    static Result<CallLog> open(const Path& file);

    /// A receipt does not name its request, so only the log can show that it is an earlier one's.
    Status checkUnseen(const Receipt& receipt, const Invocation& asked) const;
    /// Durable when it returns.
    Status append(const Members& record) const;

private:
    CallLog(Path file, Fd descriptor)
        : m_file(std::move(file))
        , m_descriptor(std::move(descriptor))
    {
    }

    Path m_file;
    Fd m_descriptor;
};

} // namespace mayfly::broker
