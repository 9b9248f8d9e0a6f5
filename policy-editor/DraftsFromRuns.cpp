#include "base/Account.h"
#include "dossier/RunDraft.h"
#include "policy-editor/PoliciesTab.h"
#include "policy/NetworkRules.h"

namespace mayfly::editor {

void PoliciesTab::onceRead(std::function<void()> act)
{
    m_news->hide();
    m_onceRead = std::move(act);
    reload();
}

Result<Draft*> PoliciesTab::draftOf(const std::string& name)
{
    if (!m_drafts.named(name)) {
        const InstalledPolicy* installed = m_stock.find(name);
        if (!installed || !installed->policy)
            return refuse("this home has no policy named {} that verifies", name);
        startNextVersion(*installed->policy);
    }
    Draft* draft = m_drafts.named(name);
    choose({true, draft->id()});
    return draft;
}

void PoliciesTab::draftException(const std::string& policyName, const std::string& host, int64_t port)
{
    const auto add = [&]() -> Result<QStringList> {
        const std::string listed = canonicalHost(host).value_or(host);
        if (const Status listable = checkListable(listed); !listable)
            return refuse("the host {}", listable.error().message);
        Draft* draft = TRY(draftOf(policyName));
        Policy policy = TRY(json::decode<Policy>(draft->text()).withCure("Mend this draft first."));
        const bool isNew = !exceptionFor(policy.network, listed, port);
        QStringList sentences{
            (isNew ? tr("This draft of %1 has an exception for %2. Justify it, give it an expiry, and sign.")
                   : tr("This draft of %1 lists %2 already. The rule tester says what would become of it."))
                .arg(ui::shown(policyName), ui::shown(hostAndPort(listed, port)))};
        if (policy.network.mode == NetworkMode::Simulate)
            sentences << tr("It no longer simulates the network: under it, what any tool sends to a listed "
                            "host really leaves. To keep %1 as it is, give the draft another name.")
                             .arg(ui::shown(policyName));
        if (policy.network.mode != NetworkMode::Allow && policy.network.allow.size() > (isNew ? 0U : 1U))
            sentences << tr("Its other exceptions, which had no effect, now count too.");
        if (isNew)
            policy.network.allow.push_back({.host = listed, .port = port, .owner = accountName()});
        policy.network.mode = NetworkMode::Allow;
        draft->edit(textOf(policy), hostAndPort(listed, port));
        return sentences;
    };
    const Result<QStringList> news = add();
    if (!news)
        return m_news->tell(tr("No exception was drafted"), news.error());
    m_news->tell(ui::Tone::Caution, tr("Not allowed yet"), news->join(u' '));
    m_editor->goTo("network.allow");
}

void PoliciesTab::draftFittedTo(const std::string& runId)
{
    m_fitting.start([home = m_hub.home(), runId] { return draftFromRun(home, runId); },
                    [this](const Result<FittedPolicy>& fitted) {
                        if (!fitted)
                            return m_news->tell(tr("No policy was drafted"), fitted.error());
                        startNamed(fitted->policy, fitted->policy.name);
                        QStringList sentences{tr("Its limits fit what the tool used, with room to spare.")};
                        if (!fitted->policy.network.allow.empty()) {
                            sentences << tr("Justify each exception and give it an expiry, or remove it.");
                            m_editor->goTo("network.allow");
                        }
                        for (const std::string& note : fitted->notes)
                            sentences << ui::worded(note);
                        m_news->tell(fitted->notes.empty() ? ui::Tone::Good : ui::Tone::Caution,
                                     tr("An unsigned draft"), sentences.join(u' '));
                    });
}

} // namespace mayfly::editor
