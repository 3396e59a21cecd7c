// wsl.exe for Wine, which gives a Linux child no pipes. It relays its arguments and streams to
// relay.py, which runs the stand-in ../wsl.exe. A packet is a channel, a size, and that many bytes.

#include <winsock2.h>

#include <windows.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace {

enum Channel : std::uint32_t { Input, Output, Errors, Status, Argument };
// As large as the packets of relay.py.
using Buffer = std::array<char, 1U << 16U>;

void sendPacket(SOCKET relay, Channel channel, const void* data, size_t size)
{
    const std::array<std::uint32_t, 2> head{channel, static_cast<std::uint32_t>(size)};
    send(relay, reinterpret_cast<const char*>(head.data()), sizeof head, 0);
    send(relay, static_cast<const char*>(data), static_cast<int>(size), 0);
}

bool receive(SOCKET relay, void* data, size_t size)
{
    for (size_t have = 0; have < size;) {
        const int got =
            recv(relay, static_cast<char*>(data) + have, static_cast<int>(size - have), 0);
        if (got <= 0) {
            return false;
        }
        have += static_cast<size_t>(got);
    }
    return true;
}

DWORD forwardInput(void* socket)
{
    const SOCKET relay = *static_cast<SOCKET*>(socket);
    static Buffer buffer;
    DWORD size = 0;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), buffer.data(),
                    static_cast<DWORD>(buffer.size()), &size, nullptr) != 0 &&
           size > 0) {
        sendPacket(relay, Input, buffer.data(), size);
    }
    return shutdown(relay, SD_SEND);
}

} // namespace

int main()
{
    WSADATA version;
    WSAStartup(MAKEWORD(2, 2), &version);
    const char* token = std::getenv("STAND_IN_RELAY");
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port =
        htons(static_cast<u_short>(token != nullptr ? std::strtol(token, nullptr, 10) : 0));
    SOCKET relay = socket(AF_INET, SOCK_STREAM, 0);
    if (token == nullptr ||
        connect(relay, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
        return -1;
    }
    sendPacket(relay, Argument, token, strlen(token));
    int count = 0;
    wchar_t** arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 1; i < count; ++i) {
        sendPacket(relay, Argument, arguments[i], wcslen(arguments[i]) * sizeof(wchar_t));
    }
    sendPacket(relay, Input, "", 0);
    CreateThread(nullptr, 0, forwardInput, &relay, 0, nullptr);

    std::array<std::uint32_t, 2> head{};
    while (receive(relay, head.data(), sizeof head) && head[0] != Status) {
        static Buffer data;
        DWORD written = 0;
        receive(relay, data.data(), head[1]);
        WriteFile(GetStdHandle(head[0] == Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
                  data.data(), head[1], &written, nullptr);
    }
    TerminateProcess(GetCurrentProcess(), head[0] == Status && head[1] != 255 ? head[1] : UINT_MAX);
}
