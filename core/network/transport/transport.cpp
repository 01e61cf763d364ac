#include "core/network/transport/transport.h"

#include "core/federation/remote/shallow_json.h"
#include "core/federation/run/party.h"

#include <QByteArray>
#include <QtEnvironmentVariables>

#include <fmt/format.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/security/tls_credentials_options.h>
#include <hub.grpc.pb.h>
#include <openssl/crypto.h>

namespace fcm {
namespace {

namespace tls = grpc::experimental;
using fedclimask::v1::Frame;
using Json = nlohmann::json;

constexpr std::uint32_t protocol_version = 2;
constexpr std::size_t frame_bytes = 1 << 20;
constexpr int largest_frame = (2 * frame_bytes) + 1024;
/// A model goes out in one round trip, without waiting for the window to grow.
constexpr int window_bytes = 8 << 20;
constexpr int calls_per_connection = 16;
constexpr int most_idle_threads = 1024;
constexpr int ping_timeout_ms = 20'000;

/// gRPC's threads outlive main, and can crash if OpenSSL is torn down beneath them. This must precede any use of it.
[[maybe_unused]] const int openssl_outlives_main = OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

/// gRPC reads these from the environment alone.
void prepare_grpc() {
    static const bool is_done = [] {
        // Each failure reaches the user in our own words.
        if (!qEnvironmentVariableIsSet("GRPC_VERBOSITY")) {
            qputenv("GRPC_VERBOSITY", "NONE");
        }
        // A route names its own proxy or has none. This matches no host, and stops gRPC from reading no_proxy.
        return qputenv("no_grpc_proxy", "none.invalid");
    }();
    std::ignore = is_done;
}

void send(auto& stream, std::string_view method, const Message& message) {
    const std::string text = message.fields.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string_view fields = text;
    std::string_view data = message.data;
    const auto take = [](std::string_view& rest) {
        const auto part = rest.substr(0, frame_bytes);
        rest.remove_prefix(part.size());
        return part;
    };
    for (Frame frame;;) {
        frame.set_version(protocol_version);
        frame.set_method(std::exchange(method, {}));
        frame.set_fields(take(fields));
        frame.set_data(take(data));
        frame.set_is_last(fields.empty() && data.empty());
        if (frame.is_last()) {
            stream.WriteLast(frame, {});
            return;
        }
        if (!stream.Write(frame)) {
            return;
        }
    }
}

struct Received {
    std::string method;
    std::string fields;
    std::string data;
    bool is_whole = false;
};

Received receive(auto& stream, std::size_t limit, bool is_hub) {
    Received whole;
    for (Frame frame; stream.Read(&frame);) {
        if (frame.version() != protocol_version) {
            throw Error(
                fmt::format("The hub and this member speak versions {} and {} of the protocol. Both need the same "
                            "release of FedCliMask, and one after 0.1.0, whose ε did not hold.",
                            is_hub ? protocol_version : std::max(1U, frame.version()),
                            is_hub ? std::max(1U, frame.version()) : protocol_version));
        }
        whole.method += frame.method();
        whole.fields += frame.fields();
        whole.data = whole.data.empty() ? std::move(*frame.mutable_data()) : std::move(whole.data) + frame.data();
        whole.is_whole = frame.is_last();
        const std::size_t small_parts = whole.method.size() + whole.fields.size();
        if (small_parts > largest_fields || small_parts + whole.data.size() > limit) {
            throw Error(fmt::format("A message is larger than the {} bytes allowed.", limit));
        }
    }
    return whole;
}

// The CUDA builds of LibTorch hold gRPC at 1.78, which has only these calls.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

auto provider_of(const Credentials& own, const std::string& authority = {}) {
    auto provider = std::make_shared<tls::StaticDataCertificateProvider>(
        authority, std::vector<tls::IdentityKeyCertPair>{{own.key, own.certificate}});
    if (!provider->ValidateCredentials().ok()) {
        throw Error("The key and its certificate cannot be used.");
    }
    return provider;
}

auto member_tls(const Credentials& own, const std::string& authority) {
    tls::TlsChannelCredentialsOptions options;
    options.set_certificate_provider(provider_of(own, authority));
    options.watch_identity_key_cert_pairs();
    options.watch_root_certs();
    options.set_min_tls_version(TLS1_3);
    return tls::TlsCredentials(options);
}

auto hub_tls(const Credentials& own, const std::shared_ptr<tls::CertificateVerifier>& verifier) {
    tls::TlsServerCredentialsOptions options(provider_of(own));
    options.watch_identity_key_cert_pairs();
    options.set_min_tls_version(TLS1_3);
    options.set_cert_request_type(GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_BUT_DONT_VERIFY);
    options.set_certificate_verifier(verifier);
    return tls::TlsServerCredentials(options);
}

#pragma GCC diagnostic pop

class GrpcConnection final : public HubConnection {
public:
    explicit GrpcConnection(const std::shared_ptr<grpc::Channel>& channel) : stub_(channel) {}

    Message call(std::string_view method, const Message& request, const std::stop_token& stop) override {
        grpc::ClientContext context;
        const std::stop_callback cancel(stop, [&] { context.TryCancel(); });
        context.set_initial_metadata_corked(true); // It goes with the first frame, in one write.
        const auto stream = stub_.Call(&context);
        send(*stream, method, request);
        Received answer;
        try {
            answer = receive(*stream, largest_data, /*is_hub=*/false);
        } catch (const Error&) {
            context.TryCancel();
            std::ignore = stream->Finish();
            throw;
        }
        const grpc::Status status = stream->Finish();
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        switch (status.error_code()) {
        case grpc::OK:
            return {parse_shallow(answer.fields), std::move(answer.data)};
        case grpc::FAILED_PRECONDITION:
            throw Error(printable(status.error_message()));
        case grpc::UNIMPLEMENTED:
            throw Error("The hub does not speak this protocol.");
        default:
            throw Unreachable("The hub cannot be reached.");
        }
    }

private:
    fedclimask::v1::Hub::Stub stub_;
};

/// The service decides who may connect: it knows its members, and the newcomers that it has invited.
class Doorman final : public tls::ExternalCertificateVerifier {
public:
    explicit Doorman(Service* service) : service_(service) {}

    bool Verify(tls::TlsCustomVerificationCheckRequest* request, std::function<void(grpc::Status)> /*later*/,
                grpc::Status* status) override {
        try {
            service_->admit({request->peer_cert().data(), request->peer_cert().size()});
            *status = grpc::Status::OK;
        } catch (const std::exception& error) {
            *status = {grpc::UNAUTHENTICATED, error.what()};
        }
        return true;
    }
    void Cancel(tls::TlsCustomVerificationCheckRequest* /*request*/) override {}

private:
    Service* service_;
};

class GrpcService final : public fedclimask::v1::Hub::Service {
public:
    explicit GrpcService(fcm::Service& service) : service_(&service) {}

    grpc::Status Call(grpc::ServerContext* context, grpc::ServerReaderWriter<Frame, Frame>* stream) override {
        try {
            const auto shown = context->auth_context()->FindPropertyValues(GRPC_X509_PEM_CERT_PROPERTY_NAME);
            const auto certificate = shown.empty() ? "" : std::string(shown.front().data(), shown.front().size());
            Received request = receive(*stream, service_->admit(certificate), /*is_hub=*/true);
            if (request.is_whole) {
                send(*stream, {},
                     service_->serve(certificate, request.method,
                                     {parse_shallow(request.fields), std::move(request.data)}));
                return grpc::Status::OK;
            }
            return grpc::Status::CANCELLED;
        } catch (const Unreachable& error) {
            return {grpc::UNAVAILABLE, error.what()};
        } catch (const Error& error) {
            return {grpc::FAILED_PRECONDITION, error.what()};
        } catch (const Json::exception&) {
            return {grpc::FAILED_PRECONDITION, "A message is damaged."};
        }
    }

private:
    fcm::Service* service_;
};

} // namespace

std::unique_ptr<HubConnection> dial(const Route& route, const Credentials& own, const std::string& authority,
                                    std::chrono::milliseconds ping_interval) {
    prepare_grpc();
    grpc::ChannelArguments arguments;
    arguments.SetSslTargetNameOverride(route.name.text());
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, route.proxy.empty() ? 0 : 1);
    if (!route.proxy.empty()) {
        arguments.SetString(GRPC_ARG_HTTP_PROXY, route.proxy);
    }
    arguments.SetInt(GRPC_ARG_SERVICE_CONFIG_DISABLE_RESOLUTION, 1);
    arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
    arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
    arguments.SetInt(GRPC_ARG_ENABLE_CHANNELZ, 0);
    arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
    arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 2000);
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, static_cast<int>(ping_interval.count()));
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, ping_timeout_ms);
    arguments.SetInt(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
    arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
    arguments.SetInt(GRPC_ARG_HTTP2_STREAM_LOOKAHEAD_BYTES, window_bytes);
    arguments.SetMaxReceiveMessageSize(largest_frame);
    return std::make_unique<GrpcConnection>(
        grpc::CreateCustomChannel("dns:///" + route.address.text(), member_tls(own, authority), arguments));
}

struct Listener::State {
    explicit State(Service& own) : service(own) {}

    GrpcService service;
    std::unique_ptr<grpc::Server> server;
};

Listener::Listener(const Address& address, const Credentials& own, Service& service) {
    prepare_grpc();
    state_ = std::make_unique<State>(service);
    grpc::ServerBuilder builder;
    builder.AddListeningPort(address.text(), hub_tls(own, tls::ExternalCertificateVerifier::Create<Doorman>(&service)),
                             &port_);
    builder.RegisterService(&state_->service);
    // By default all but two threads end with their call, and each round would start one for every site.
    builder.SetSyncServerOption(grpc::ServerBuilder::MAX_POLLERS, most_idle_threads);
    builder.SetMaxReceiveMessageSize(largest_frame);
    builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
    builder.AddChannelArgument(GRPC_ARG_ENABLE_CHANNELZ, 0);
    builder.AddChannelArgument(GRPC_ARG_MAX_CONCURRENT_STREAMS, calls_per_connection);
    builder.AddChannelArgument(GRPC_ARG_HTTP2_STREAM_LOOKAHEAD_BYTES, window_bytes);
    // By default a site that pings through a long, silent step is dropped for pinging too much.
    builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
    builder.AddChannelArgument(GRPC_ARG_HTTP2_MAX_PING_STRIKES, 0);
    builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, 3 * ping_timeout_ms);
    state_->server = builder.BuildAndStart();
    if (!state_->server) {
        throw Error(fmt::format("The hub cannot listen on {}: the port is taken, or that is not an address of this "
                                "computer. The address that sites dial need not be: listen on 0.0.0.0:{} for them.",
                                address.text(), address.port));
    }
}

Listener::~Listener() { state_->server->Shutdown(std::chrono::system_clock::now()); }

} // namespace fcm
