// client ADDRESS ARGUMENT...: has server.py run `python ARGUMENT...` in this process's place.
// It is in C because Python's own start would cost as much as the rest.

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

extern char** environ;

// A terminal belongs to one session, and `colab drivemount` reads /dev/tty.
static int giveUpTerminal(void)
{
    const int terminal = getsid(0) == getpid() ? open("/dev/tty", O_RDWR) : -1;
    if (terminal >= 0) {
        signal(SIGHUP, SIG_IGN);
        ioctl(terminal, TIOCNOTTY);
    }
    return terminal;
}

// The folder, the number of arguments, the arguments and the variables, each ended by a zero.
static struct iovec describe(int count, char** arguments)
{
    char folder[PATH_MAX];
    char* text = NULL;
    size_t size = 0;
    FILE* request = open_memstream(&text, &size);
    fprintf(request, "%s%c%d%c", getcwd(folder, sizeof folder) ? folder : "/", 0, count, 0);
    for (char** word = arguments; *word; ++word) {
        fprintf(request, "%s%c", *word, 0);
    }
    for (char** variable = environ; *variable; ++variable) {
        fprintf(request, "%s%c", *variable, 0);
    }
    fclose(request);
    return (struct iovec){text, size};
}

static ssize_t sendWithStreams(int server, struct iovec request)
{
    const int streams[] = {0, 1, 2, giveUpTerminal()};
    const size_t size = sizeof(int) * (streams[3] < 0 ? 3 : 4);
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof streams)] = {0};
    const struct msghdr message = {.msg_iov = &request,
                                   .msg_iovlen = 1,
                                   .msg_control = control,
                                   .msg_controllen = CMSG_SPACE(size)};
    struct cmsghdr* rights = CMSG_FIRSTHDR(&message);
    rights->cmsg_len = CMSG_LEN(size);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(rights), streams, size);
    return sendmsg(server, &message, 0);
}

int main(int argc, char** argv)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", argv[1]);
    const int server = socket(AF_UNIX, SOCK_SEQPACKET, 0);
    if (connect(server, (struct sockaddr*)&address, sizeof address) != 0 ||
        sendWithStreams(server, describe(argc - 2, argv + 2)) < 0) {
        perror(argv[1]);
        return 1;
    }
    unsigned char status = 0;
    return read(server, &status, 1) == 1 ? status : 1;
}
