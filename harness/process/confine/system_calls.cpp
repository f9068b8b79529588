#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <memory>
#include <sstream>

#include "harness/process/confine/confine.hpp"

namespace memolab::process::confine {
namespace {

// What compilers, Python and Java need. Each touches only the caller, what it
// has open, or paths that Landlock checks.
constexpr const char* kHarmless = R"(
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2
    dup3 pipe pipe2 poll ppoll select pselect6 eventfd2 epoll_create1 epoll_ctl
    epoll_wait epoll_pwait sendfile copy_file_range ftruncate fsync fdatasync
    fadvise64 stat fstat lstat newfstatat statx statfs fstatfs access faccessat
    faccessat2 readlink readlinkat getdents64 getcwd chdir fchdir umask mkdir
    mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise msync mincore membarrier
    fork vfork execve wait4 waitid exit exit_group futex set_robust_list rseq
    set_tid_address arch_prctl sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait
    rt_sigpending sigaltstack restart_syscall alarm pause getitimer setitimer
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getgroups
    getrlimit setrlimit getrusage getrandom sysinfo uname)";

// The calls that are allowed. Any other fails as one that the kernel lacks,
// which libraries know how to do without.
class Allowlist {
 public:
  Allowlist() { require(filter_ != nullptr, "seccomp"); }

  // A call that this processor does not have is passed over.
  void allow(const std::string& name,
             const std::vector<scmp_arg_cmp>& conditions = {}) {
    const int call = seccomp_syscall_resolve_name(name.c_str());
    if (call < 0) return;
    errno = -seccomp_rule_add_array(filter_.get(), SCMP_ACT_ALLOW, call,
                                    conditions.size(), conditions.data());
    require(errno == 0, "seccomp");
  }

  void enforce() {
    errno = -seccomp_load(filter_.get());
    require(errno == 0, "seccomp");
  }

 private:
  std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter_{
      seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release};
};

// The kernel reads only the low half of an int.
scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value,
                         scmp_datum_t mask = 0xffffffff) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

}  // namespace

void restrict_system_calls() {
  Allowlist calls;
  std::istringstream names(kHarmless);
  for (std::string name; names >> name;) calls.allow(name);

  // Landlock before version 3 lets O_TRUNC empty a file that can only be read.
  for (const auto& [name, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    calls.allow(name, {argument_is(flags, 0, O_TRUNC)});
    for (const int mode : {O_WRONLY, O_RDWR})
      calls.allow(name, {argument_is(flags, mode, O_ACCMODE)});
  }
  for (const char* name : {"kill", "tgkill"})
    calls.allow(name, {argument_is(0, getpid())});
  calls.allow("prlimit64", {argument_is(0, 0)});
  calls.allow("clone", {argument_is(0, 0, CLONE_NEWUSER | CLONE_PARENT)});
  calls.allow("socketpair",
              {argument_is(0, AF_UNIX), argument_is(1, SOCK_STREAM, 0xf)});
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
    calls.allow("fcntl", {argument_is(1, command)});
  for (const int request : {TCGETS, FIONREAD, FIONBIO, FIOCLEX})
    calls.allow("ioctl", {argument_is(1, request)});
  for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE})
    calls.allow("prctl", {argument_is(0, option)});
  calls.enforce();
}

}  // namespace memolab::process::confine
