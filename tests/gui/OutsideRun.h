#pragma once

#include "ScratchHome.h"

#include <QCoreApplication>
#include <QProcess>

namespace mayfly {

/// A `mayfly run -i` of the real command line, which the window did not start. Destroying it cancels the run.
class OutsideRun {
public:
    OutsideRun(const ScratchHome& scratch, const Path& tool, const QString& policy)
    {
        m_process.setEnvironment({"MAYFLY_HOME=" + QString::fromStdString(scratch.path())});
        m_process.start(QCoreApplication::applicationDirPath() + "/../bin/mayfly",
                        {"run", "-i", "--policy", policy, QString::fromStdString(tool)});
    }

    ~OutsideRun()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }

    [[nodiscard]] bool hasPrinted() const { return m_process.bytesAvailable() > 0; }
    void endInput() { m_process.closeWriteChannel(); }
    /// Nothing while it goes on.
    [[nodiscard]] std::optional<int> exitStatus() const
    {
        return m_process.state() == QProcess::NotRunning ? std::optional(m_process.exitCode()) : std::nullopt;
    }

private:
    QProcess m_process;
};

} // namespace mayfly
