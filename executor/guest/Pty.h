#pragma once

#include "base/Fd.h"
#include "wire/GuestProtocol.h"

namespace mayfly::guest {

/// The tool's terminal. Init keeps the tool's end open too, so its own end never hangs up.
class Pty {
public:
    static Result<Pty> open(const Resize& size);

    [[nodiscard]] int ours() const { return m_ours.get(); }
    [[nodiscard]] int theirs() const { return m_theirs.get(); }

    /// The kernel tells the tool, with SIGWINCH.
    Status resize(const Resize& size) const;

    /// Types Ctrl+D, unless the tool has input yet to read. A terminal's end-of-file lasts for one read, and
    /// is lost if the tool changes modes first, so this is to be repeated.
    void signalEndOfInput() const;

private:
    Fd m_ours;
    Fd m_theirs;
};

} // namespace mayfly::guest
