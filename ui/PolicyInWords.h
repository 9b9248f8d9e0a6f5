#pragma once

#include "policy/Policy.h"

#include <QScrollArea>

namespace mayfly::ui {

/// What a tool can and cannot do under a policy, in sentences.
class PolicyInWords : public QScrollArea {
    Q_OBJECT

public:
    PolicyInWords();

    /// Null clears it.
    void present(const Policy* policy);
};

} // namespace mayfly::ui
