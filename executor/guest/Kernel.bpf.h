#pragma once

// The members of the kernel's structures that the trace reads. libbpf finds their offsets at boot.

#include <linux/types.h>

#define FMODE_READ 0x1
#define FMODE_WRITE 0x2
#define FMODE_CREATED 0x100000
#define OPENED_TO_EXECUTE 0x20 // __FMODE_EXEC, among the open flags

#pragma clang attribute push(__attribute__((preserve_access_index)), apply_to = record)

struct qstr {
    __u32 len;
    const unsigned char* name;
};

struct dentry {
    struct dentry* d_parent;
    struct qstr d_name;
};

struct vfsmount {
    struct dentry* mnt_root;
};

struct mount {
    struct mount* mnt_parent;
    struct dentry* mnt_mountpoint;
    struct vfsmount mnt;
};

struct path {
    struct vfsmount* mnt;
    struct dentry* dentry;
};

struct super_block {
    __u32 s_dev;
};

struct inode {
    unsigned short i_mode;
    struct super_block* i_sb;
    unsigned long i_ino;
    __u32 i_generation;
};

struct file {
    unsigned f_mode;
    unsigned f_flags;
    struct inode* f_inode;
    struct path f_path;
};

struct fdtable {
    unsigned max_fds;
    struct file** fd;
};

struct files_struct {
    struct fdtable* fdt;
};

struct fs_struct {
    struct path pwd;
};

struct mm_struct {
    unsigned long arg_start;
    unsigned long arg_end;
    struct file* exe_file;
};

typedef struct {
    int counter;
} atomic_t;

struct signal_struct {
    atomic_t live;
    int group_exit_code;
};

struct task_struct {
    int pid;
    int tgid;
    struct mm_struct* mm;
    struct fs_struct* fs;
    struct files_struct* files;
    struct signal_struct* signal;
};

#pragma clang attribute pop
