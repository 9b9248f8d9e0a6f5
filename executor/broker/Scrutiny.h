#pragma once

#include "broker/Wire.h"

/// What a client demands of the broker's two answers.
namespace mayfly::broker {

Result<Receipt> checkReceipt(const ReceiptBody& answer, const Invocation& asked, const TrustedKeys& keys);

/// Whether all that the receipt names is gone. It fails unless the verifier says so, or says that it is not.
Result<bool> checkAbsence(const AbsenceBody& answer, const Receipt& receipt, const TrustedKeys& keys);

} // namespace mayfly::broker
