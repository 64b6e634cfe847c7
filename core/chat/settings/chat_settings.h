#pragma once

#include "core/base/enum_names.h"
#include "core/base/json.h"
#include "core/chat/teams/team.h"
#include "core/model/model_options.h"
#include "core/runtime/services/tools/allow_list.h"
#include "core/sandbox/sandbox_options.h"

namespace retort {

enum class Approval { AskFirst, AutomaticWhileConfined, Never };

/// How a model proposes code: by calling execute_code, or in tagged Markdown fences.
enum class ProposalMode { Tools, Fences };

/// What a model is told of attached files and live variables.
enum class DataSharing { FirstRows, NamesAndTypes };

struct Range {
    int least;
    int most;
};

inline constexpr Range timeoutRange{1, 7 * 24 * 3600};
inline constexpr Range memoryRange{64, 4 * 1024 * 1024};
inline constexpr Range processRange{16, 32768};
inline constexpr Range cpuRange{0, 1024};
inline constexpr Range stepRange{1, 10000};
inline constexpr Range contextRange{1024, 10'000'000};
inline constexpr Range tokenCapRange{0, 2'000'000'000};
inline constexpr Range bufferRange{0, 100'000};

struct ChatSettings {
    std::optional<ModelOptions> model;
    ProposalMode mode = ProposalMode::Tools;
    Approval approval = Approval::AskFirst;
    SandboxKind sandbox = SandboxKind::Local;
    QString python;
    Limits limits;
    int maxSteps = 25;
    int contextTokens = 0; ///< 0 leaves it to the kind of model.
    QString image;         ///< Of a container, or E2B's template; empty for the default.
    bool copyFiles = false;
    QStringList readOnlyFolders; ///< With links resolved.
    int tokenCap = 0;            ///< For all requests of the chat together; 0 for none.
    int lastMessages = 0; ///< How many the model is sent; 0 for all, with a summary in place of what does not fit.
    DataSharing sharing = DataSharing::FirstRows;
    AllowList allowList;
    std::optional<Team> team;
    QStringList allowedFiles; ///< The credential files that code may read, with links resolved.

    /// Which sandbox and interpreter, for work that runs apart from the chat's own.
    SandboxOptions sandboxChoice() const
    {
        return {.kind = sandbox, .python = python, .limits = limits, .image = image};
    }

    bool operator==(const ChatSettings&) const = default;
};

inline const EnumNames<Provider> providerNames{{"openai", "anthropic", "local", "responses", "azure"}};
inline const EnumNames<ProposalMode> modeNames{{"tools", "fences"}};

JsonObject toJson(const ModelOptions& model);
std::optional<ModelOptions> modelFromJson(const JsonObject& json);

JsonObject toJson(const ChatSettings& settings);

/// What is missing or unknown takes its default, which is always the safe choice.
ChatSettings chatSettingsFromJson(const JsonObject& json);

} // namespace retort
