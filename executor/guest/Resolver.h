#pragma once

#include "base/Fd.h"

#include <netinet/in.h>

#include <map>
#include <vector>

namespace mayfly::guest {

/// The guest's name server. It asks no other: each name gets a stand-in address of its own, by which a
/// connection is later known to be meant for that name.
class Resolver {
public:
    struct Question {
        /// As it was asked.
        std::string name;
        uint16_t fromPort = 0;
    };

    static Result<Resolver> listen();

    [[nodiscard]] int fd() const { return m_socket.get(); }
    /// Answers some of those that wait, and gives them.
    std::vector<Question> answerQuestions();

    /// An address stands for itself. Empty once there are too many names.
    std::optional<in6_addr> addressOf(const std::string& host);
    /// The name that it stands in for, or else the address as text.
    [[nodiscard]] std::string hostAt(const in6_addr& address) const;

private:
    /// Turns the question into its answer, and gives the name.
    std::optional<std::string> answer(std::string& packet);
    std::optional<uint32_t> standInFor(const std::string& name);

    Fd m_socket;
    std::vector<std::string> m_names;
    std::map<std::string, uint32_t> m_standIns;
};

} // namespace mayfly::guest
