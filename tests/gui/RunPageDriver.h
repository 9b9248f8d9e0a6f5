#pragma once

#include "WindowTest.h"
#include "setup/Setup.h"

#include <QAction>
#include <QComboBox>
#include <QPlainTextEdit>

namespace mayfly {

/// For the suites that start runs from the Run page.
class RunPageDriver : public WindowTest {
protected:
    /// Drops the tool on the window, which it opens if need be, and runs it.
    void start(const Path& tool, const QString& policy = "default")
    {
        if (!m_window)
            open();
        drop(tool);
        AWAIT(choosePolicy(policy));
        click("runButton");
    }

    /// False until the policies have been read.
    bool choosePolicy(const QString& name)
    {
        auto* policy = find<QComboBox>("policy");
        policy->setCurrentIndex(policy->findText(name + " v", Qt::MatchStartsWith));
        return policy->currentIndex() >= 0;
    }

    /// The default policy with a terminal, more output and more time. It needs no template of its own.
    void signRoomyPolicy()
    {
        signVariant("roomy", [](Policy& policy) {
            policy.terminal.allow = true;
            policy.limits.wallSeconds = policy.limits.cpuSeconds = 300;
            policy.limits.outputBytes = 256 * mib;
        });
    }

    /// The default policy with decoys, a simulated network and dropped files.
    void signWatchfulPolicy()
    {
        signVariant("watchful", [](Policy& policy) {
            policy.limits.wallSeconds = policy.limits.cpuSeconds = 300;
            policy.network.mode = NetworkMode::Simulate;
            policy.behaviour = {.decoys = true, .keepDroppedFiles = true};
        });
    }

    void signVariant(const std::string& name, const std::function<void(Policy&)>& change)
    {
        const QString terms = mayfly({"policy", "show", "default", "--json"});
        Policy policy = Policy::parse(terms.toStdString()).value();
        policy.name = name;
        change(policy);
        const Result<PrivateKey> key = openOwnKey(m_home->home());
        QVERIFY(key && signAndInstall(m_home->home(), policy, *key));
    }

    [[nodiscard]] bool hasEnded() const { return shows("closingLine"); }
    [[nodiscard]] QString output() const
    {
        return shows("output") ? find<QPlainTextEdit>("output")->toPlainText() : QString();
    }
    [[nodiscard]] QString stages() const { return find("stages")->accessibleDescription(); }

    [[nodiscard]] RunResult newestRun() const
    {
        return m_home->engine().call(api::ListRuns{{.most = 1}}).value().at(0);
    }
};

} // namespace mayfly
