// One walk, made of the engine's move requests.

#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "space.hpp"

namespace conatus::unreal {

/// A destination further up or down than this, in centimetres, is on another floor.
inline constexpr double floor_height = 200;

/// The engine's FAIRequestID.
using RequestId = uint32_t;

/// The engine's EPathFollowingRequestResult.
enum class RequestCode { Failed, AlreadyAtGoal, Accepted };

/// The engine's EPathFollowingResult. The end of a partial path is a Success.
enum class MoveResult { Success, Blocked, OffPath, Aborted, Invalid };

struct MoveRequest {
    RequestCode code = RequestCode::Failed;
    RequestId id = 0;
};

/// The engine's side: an AI controller. Completions, and game code, may run inside these calls.
class Mover {
public:
    virtual ~Mover() = default;
    /// The goal may be off the navigation mesh by `reach`.
    virtual MoveRequest request_move(Point goal, double radius, double reach) = 0;
    /// Aborts that move alone, so that one which the game has begun since goes on.
    virtual void abort_move(RequestId id) = 0;
    virtual bool is_navigation_building() const = 0;
    /// In centimetres a second.
    virtual void set_speed(double speed) = 0;
    /// Turns to a direction or, with none, wherever it walks.
    virtual void face(std::optional<Point> direction) = 0;
};

/// In centimetres.
struct Trip {
    /// The destination comes last.
    std::vector<Point> stops;
    /// How near to a stop is at it.
    double radius = 0;
    /// How near to the destination will do, if the navigation leads no nearer.
    double reach = 0;
};

/// Completions are only noted when they come, and acted on in `update`. So they may come at any
/// time: inside the request, twice, or for a move long since replaced.
class Walk {
public:
    /// Nothing while it goes on, Reason::None on arrival, or else why it failed.
    using Ending = std::optional<Reason>;

    /// Stop any other first.
    void begin(Trip trip, Point from) {
        trip_ = std::move(trip);
        aim(from);
    }

    void stop(Mover& mover) {
        ++serial_;
        trip_.stops.clear();
        result_.reset();
        if (const auto id = std::exchange(request_, std::nullopt)) mover.abort_move(*id);
    }

    bool is_under_way() const { return !trip_.stops.empty(); }

    void note_completion(RequestId id, MoveResult result) {
        if (is_requesting_) {
            early_.emplace_back(id, result);
        } else if (request_ == id) {
            request_.reset();
            result_ = result;
        }
    }

    Ending update(Mover& mover, Point here, double seconds) {
        if (!is_under_way() || request_) return {};
        if (const auto result = std::exchange(result_, std::nullopt)) {
            if (const Ending ending = classify(mover, *result, here)) {
                trip_.stops.clear();
                return ending;
            }
        }
        wait_ -= seconds;
        if (wait_ <= 0) request(mover);
        return {};
    }

private:
    /// A body that got this much nearer is worth another request, as after a partial path.
    static constexpr double least_progress = 100;
    static constexpr double seconds_between_tries = 0.25;

    void aim(Point from) {
        gap_before_ = distance(from, trip_.stops.front());
        has_retried_ = false;
        wait_ = 0;
    }

    void request(Mover& mover) {
        const uint32_t serial = serial_;
        early_.clear();
        is_requesting_ = true;
        const MoveRequest made = mover.request_move(trip_.stops.front(), trip_.radius, trip_.reach);
        is_requesting_ = false;

        if (serial != serial_) {
            // Game code stopped the walk before the id of its move was known.
            if (made.code == RequestCode::Accepted) mover.abort_move(made.id);
        } else if (made.code == RequestCode::Accepted) {
            request_ = made.id;
            for (const auto& [id, result] : early_) note_completion(id, result);
        } else {
            result_ = made.code == RequestCode::Failed ? MoveResult::Invalid : MoveResult::Success;
        }
    }

    /// It goes by where the body is, since a success may fall short and a block may be the target.
    Ending classify(const Mover& mover, MoveResult result, Point here) {
        const Point goal = trip_.stops.front();
        if (trip_.stops.size() > 1) {
            // The stops on the way only keep it clear of danger, and need not be reached.
            trip_.stops.erase(trip_.stops.begin());
            aim(here);
            return {};
        }
        if (flat_distance(here, goal) <= trip_.reach && std::abs(here.z - goal.z) <= floor_height) {
            return Reason::None;
        }
        const bool lacks_path = result == MoveResult::Success || result == MoveResult::Invalid;
        if (distance(here, goal) <= gap_before_ - least_progress) {
            aim(here);
        } else if (lacks_path) {
            if (!mover.is_navigation_building()) return Reason::Unreachable;
            wait_ = seconds_between_tries;
        } else if (std::exchange(has_retried_, true)) {
            return result == MoveResult::Aborted ? Reason::HostFailed : Reason::NoProgress;
        }
        return {};
    }

    Trip trip_;
    /// The move that is under way, and then how it ended.
    std::optional<RequestId> request_;
    std::optional<MoveResult> result_;
    bool is_requesting_ = false;
    /// Completions that came inside a request, before its id was known.
    std::vector<std::pair<RequestId, MoveResult>> early_;
    uint32_t serial_ = 0;
    double gap_before_ = 0;
    bool has_retried_ = false;
    double wait_ = 0;
};

}  // namespace conatus::unreal
