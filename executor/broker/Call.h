#pragma once

#include "broker/Wire.h"

namespace mayfly::broker {

/// One request by the strict client. It needs no home.
struct Call {
    struct Report {
        /// As it was added to the log.
        Members record;
        Receipt receipt;
        std::string receiptJws;
        std::optional<std::string> absenceJws;
        /// Why the record's outcome is not PASS.
        std::optional<Error> problem;
        MAYFLY_FIELDS(record, receipt, receiptJws, absenceJws, problem)
    };

    std::string origin;
    std::string requestId;
    std::string taskId;
    int64_t timeoutSeconds = 900;
    /// The names of files.
    std::string ticket;
    std::string authority;
    std::string certificate;
    std::optional<std::string> key;
    std::string absenceCertificate;
    std::optional<std::string> absenceKey;
    std::string jwkSet;
    std::string log;

    /// Reads every file before it asks for anything. Without a sound receipt, it fails and records nothing.
    Result<Report> perform() const;
};

} // namespace mayfly::broker
