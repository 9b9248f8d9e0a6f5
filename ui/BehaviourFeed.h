#pragma once

#include "behaviour/ProcessTree.h"
#include "dossier/Dossier.h"
#include "ui/BehaviourWords.h"
#include "ui/Job.h"

#include <QObject>

namespace mayfly::ui {

/// What is known of one run's behaviour, for any number of views. It grows with the news of a live run, and
/// is replaced by the verified record.
class BehaviourFeed : public QObject {
    Q_OBJECT

public:
    /// Why there is as much to show as there is.
    enum class Standing { Live, Reading, Recorded, NotRun, NotRecorded, Expired, Withheld, Unverified };

    /// Forgets all, for a run that is starting under that policy.
    void begin(std::string policy);
    void add(const BehaviourNews& news);
    /// Takes the findings at once, and the rest from the evidence once that has been verified.
    void finish(const Home& home, const RunResult& result);
    /// For a run that ended without a result.
    void breakOff(bool toolMayHaveRun);

    /// Its trace is read off the GUI thread. `isOwn` unless it is from a bundle, whose policy is not this
    /// home's to change.
    void present(const std::shared_ptr<const Dossier>& dossier, bool isOwn);
    void present(Behaviour behaviour);

    [[nodiscard]] Standing standing() const { return m_standing; }
    /// Its findings are in order, the gravest first.
    [[nodiscard]] const Behaviour& behaviour() const { return m_behaviour; }
    [[nodiscard]] const behaviour::ProcessTree& tree() const { return m_tree; }
    /// Null until there is a record.
    [[nodiscard]] const std::shared_ptr<const Dossier>& dossier() const { return m_dossier; }
    /// Empty for a run from elsewhere.
    [[nodiscard]] const std::string& policy() const { return m_policy; }

    /// Of the gravest finding that points to it.
    [[nodiscard]] std::optional<Concern> concernOfEvent(size_t position) const;
    [[nodiscard]] std::optional<Concern> concernOf(const Contact& contact) const;
    /// Its position in the traffic.
    [[nodiscard]] std::optional<size_t> findContact(int64_t number) const;

    /// How much could be seen. "Nothing seen" is said only of a trace without a gap.
    [[nodiscard]] Notice coverage() const;
    /// Of anything but a record that is there to be shown.
    [[nodiscard]] std::optional<Notice> excuse() const;

signals:
    void aboutToBeReplaced();
    void replaced();
    /// After any change. Short of a replacement, events and contacts have only been added or updated.
    void changed();
    void findingsChanged();

private:
    struct Record;

    void take(Record record);
    void indexFindings();

    Standing m_standing = Standing::NotRun;
    Behaviour m_behaviour;
    behaviour::ProcessTree m_tree;
    std::shared_ptr<const Dossier> m_dossier;
    std::string m_policy;
    std::unordered_map<int64_t, size_t> m_contactPositions;
    std::unordered_map<int64_t, Concern> m_citedEvents;
    std::unordered_map<int64_t, Concern> m_citedContacts;
    Job m_reading;
};

} // namespace mayfly::ui
