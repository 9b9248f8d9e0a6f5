#include "evidence/Trust.h"
#include "policy-editor/Approval.h"
#include "policy-editor/PoliciesTab.h"
#include "policy-editor/Unlock.h"
#include "trust/Jws.h"
#include "ui/FileChoice.h"

namespace mayfly::editor {
namespace {

struct PolicyFile {
    std::string text;
    /// Empty for plain JSON, which becomes a draft.
    std::optional<VerifiedPolicy> verified;
    std::string signer;
};

Result<PolicyFile> readPolicyFile(const Home& home, const Path& file)
{
    const std::string text = TRY(readFile(file, 2 * Policy::largestFile));
    if (!seemsSigned(text)) {
        // Mistakes can be mended in the editor, but it would mangle what is not text.
        if (!isUtf8(text) || contains(text, '\0') || std::ssize(text) > Policy::largestFile)
            return refuse("{} is neither a signed policy nor JSON in UTF-8 of at most {}", file.native(),
                          sizeInWords(Policy::largestFile));
        return PolicyFile{std::string(withoutByteOrderMark(text))};
    }
    const Trust trust = TRY(trustOf(home));
    const VerifiedPolicy policy =
        TRY(VerifiedPolicy::verify(text, trust.keys.authoring).during(file.native()));
    TRY(trust.checkSigner(policy.token()).during(file.native()));
    return PolicyFile{text, policy, trust.author(jws::signerOf(policy.token()))->name};
}

} // namespace

void PoliciesTab::startDraft(std::string text)
{
    m_news->hide();
    choose({true, m_drafts.add(std::move(text))->id()});
}

void PoliciesTab::startNamed(Policy policy, const std::string& wantedName)
{
    std::vector<std::string> taken;
    for (const auto& draft : m_drafts.all())
        taken.push_back(draft->name());
    policy.name = m_stock.freshName(wantedName, taken);
    policy.version = 1;
    startDraft(textOf(policy));
    m_editor->goTo("name");
}

void PoliciesTab::startNextVersion(Policy policy)
{
    policy.version = m_stock.nextVersion(policy.name);
    startDraft(textOf(policy));
}

void PoliciesTab::editChosen()
{
    if (const Draft* begun = m_drafts.named(m_choice.id))
        choose({true, begun->id()});
    else
        startNextVersion(chosenPolicy()->policy.value());
}

void PoliciesTab::discardDraft()
{
    const Draft& draft = *m_drafts.find(m_choice.id);
    ui::confirm(this, tr("Discard the draft %1?").arg(ui::shown(draft.name())),
                tr("Its changes cannot be brought back. No installed policy is affected."), tr("Discard"),
                [this, id = draft.id(), name = draft.name()] {
                    choose({false, m_stock.find(name) ? name : "default"});
                    m_drafts.discard(id);
                    reload();
                });
}

void PoliciesTab::tryDraft()
{
    const Policy draft = m_editor->policy().value();
    withAuthoringKey(
        this, m_hub.home(),
        tr("To try the draft %1 for %2 minutes. Nothing is installed.")
            .arg(ui::shown(draft.name), QString::number(trialLifetime.count())),
        [this, draft](const PrivateKey& key) { emit m_hub.trialWanted(draft, signTrial(draft, key)); });
}

void PoliciesTab::signDraft()
{
    Approval::askToSign(this, m_hub.home(), m_stock, m_editor->policy().value(),
                        [this, id = m_choice.id](const PolicyRef& installed) {
                            announce(installed);
                            m_drafts.discard(id);
                        });
}

void PoliciesTab::announce(const PolicyRef& installed)
{
    choose({false, installed.name});
    reload();
    m_news->tell(ui::Tone::Good, tr("Installed"),
                 tr("New runs under %1 get version %2.")
                     .arg(ui::shown(installed.name), QString::number(installed.version)));
}

void PoliciesTab::importFile(const Path& file)
{
    m_news->hide();
    m_transfer.start([home = m_hub.home(), file] { return readPolicyFile(home, file); },
                     [this](const Result<PolicyFile>& read) {
                         if (!read)
                             m_news->tell(tr("Not imported"), read.error());
                         else if (!read->verified)
                             startDraft(read->text);
                         else
                             Approval::askToInstall(
                                 this, m_hub.home(), m_stock, *read->verified, read->signer,
                                 [this](const PolicyRef& installed) { announce(installed); });
                     });
}

void PoliciesTab::exportChosen()
{
    const Draft* draft = m_choice.isDraft ? m_drafts.find(m_choice.id) : nullptr;
    const std::string text = draft ? draft->text() : chosenPolicy()->status.token.value() + "\n";
    const std::string name = !draft                             ? m_choice.id + ".jws"
                             : checkName("name", draft->name()) ? draft->name() + ".json"
                                                                : "draft.json";
    const auto save = [this, text](const Path& file) {
        m_transfer.start([file, text] { return replaceFile(file, text); },
                         [this, file](const Status& saved) {
                             saved ? m_news->tell(ui::Tone::Good, tr("Exported"), ui::shown(file.native()))
                                   : m_news->tell(tr("Not exported"), saved.error());
                         });
    };
    ui::chooseNewFile(this, draft ? tr("Export the draft as JSON") : tr("Export the signed policy"),
                      ui::shown(name), save);
}

} // namespace mayfly::editor
