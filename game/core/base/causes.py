"""Chinese for the causes that arrive as English text. In each pair, `{}` stands for any words."""

import errno
import re
from collections.abc import Mapping

TYPES = {
    "int": "整数",
    "float": "小数",
    "bool": "开关值（true 或 false）",
    "str": "带引号的文字",
    "array": "方括号里的列表",
    "object": "一组键和值",
    "date": "日期",
    "time": "时间",
    "datetime": "日期和时间",
}
TWICE = "这个名字前面已经写过了"

# The first that fits the whole cause is taken.
CAUSES = {
    # msgspec
    "Expected `{}` >= {}": "不能小于 {1}",
    "Expected `{}` <= {}": "不能大于 {1}",
    "Expected `{}` of length >= {}": "至少要有 {1} 项",
    "Expected `{}` of length {}, got {}": "应该有 {1} 项，却写了 {2} 项",
    "Expected `{}` of length {}": "应该正好有 {1} 项",
    "Expected `str` matching regex '^#{}": "颜色要写成 # 加六位十六进制数",
    "Expected `str` matching regex {}": "名字里只能有文字、数字、下划线和连字符",
    "Invalid enum value {}": "不能写 {0}",
    "Object contains unknown field `{}`": "没有叫 {0} 的字段",
    "Object missing required field `{}`": "缺少 {0}",
    "Number out of range": "数字太大了",
    "JSON is malformed{}": "内容不是 JSON",
    "Input data was truncated": "内容不完整",
    # tomli
    "Invalid value": "值的写法不对，文字要放在半角引号里，开关要写小写的 true 或 false",
    "Invalid statement": "这一行读不懂，应该写成 键 = 值",
    "Invalid initial character for a key part": "这里应该是键的名字",
    "Invalid date or datetime": "没有这个日期",
    "Escaped character is not {}": "反斜杠后面的编码不对",
    "Expected newline or end of document after a statement": "值的后面有多余的内容",
    "Expected '=' after {}": "键的后面缺少等号",
    "Expected {} at the end of {} declaration": "标题缺少右方括号",
    "Expected \"'{}": "缺少结尾的引号",
    "Unterminated string": "缺少结尾的引号",
    "Illegal character '\\n'": "缺少结尾的引号",
    "Found invalid character '\\n'": "缺少结尾的引号",
    "Illegal character {}": "有不能用的字符 {0}",
    "Found invalid character {}": "有不能用的字符 {0}",
    "Unclosed array": "列表缺少逗号或右方括号",
    "Unclosed inline table": "缺少逗号或右花括号",
    "Cannot overwrite a value": TWICE,
    "Cannot declare {} twice": TWICE,
    "Cannot {} namespace {}": TWICE,
    "Duplicate inline table key {}": "{0} 写了两次",
    # argparse
    "unrecognized arguments: {}": "没有这个选项：{0}",
    "ambiguous option: {} could match {}": "{0} 没有写全，可能是 {1}",
    "argument {}: expected one argument": "{0} 后面缺少一个值",
    "argument {}: invalid choice: {} (choose from {})": "{0} 不能是 {1}，可以选 {2}",
    "argument {}: invalid int value: {}": "{0} 应该是整数，不能是 {1}",
    "argument {}: invalid day value: {}": "{0} 应该是 2026-03-14 这样的日期，不能是 {1}",
}

# The system words its errors differently on each platform, and in its own language, so these go by number.
MISSING = ("No such file or directory", "没有这个文件或文件夹")
DENIED = ("Permission denied", "没有权限")
IN_USE = ("Another program is using the file", "文件正被别的程序占用")
TOO_LONG = ("File name too long", "文件名太长")
READ_ONLY = ("Read-only file system", "磁盘不能写入")
FULL = ("No space left on device", "磁盘已满")
BAD_NAME = ("The system does not allow this name", "系统不允许用这个名字")
NO_DISK = ("The disk can't be read, or is not connected", "磁盘读不了，或者没有连接")
BY_ERRNO = {
    errno.ENOENT: MISSING,
    errno.EACCES: DENIED,
    errno.EPERM: DENIED,
    errno.EEXIST: ("A file of that name is in the way", "已经有同名的文件"),
    errno.EISDIR: ("Is a directory", "这是文件夹，不是文件"),
    errno.ENOTDIR: ("Not a directory", "路径里有一段不是文件夹"),
    errno.ENOTEMPTY: ("Directory not empty", "文件夹不是空的"),
    errno.ENAMETOOLONG: TOO_LONG,
    errno.EINVAL: BAD_NAME,
    errno.EILSEQ: BAD_NAME,
    errno.ELOOP: ("Its links lead round in a circle", "链接绕成了一个圈"),
    errno.EROFS: READ_ONLY,
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EFBIG: ("File too large", "文件太大"),
    errno.EBUSY: IN_USE,
    errno.EMFILE: ("Too many open files", "打开的文件太多"),
    errno.EPIPE: ("The program that was reading it has closed", "读取它的程序已经关闭"),
    errno.EIO: NO_DISK,
    errno.ENODEV: NO_DISK,
}
# Windows' own numbers, from winerror.h, where Python's errno for them says less.
BY_WINERROR = {
    5: ("Permission denied, or another program is using the file", "没有权限，或者文件正被别的程序占用"),
    19: READ_ONLY,
    21: NO_DISK,
    23: NO_DISK,
    32: IN_USE,
    33: IN_USE,
    39: FULL,
    53: NO_DISK,
    123: BAD_NAME,
    206: TOO_LONG,
    1224: IN_USE,
}


def system_cause(error: OSError) -> tuple[str, str]:
    """In English and in Chinese."""
    if known := BY_WINERROR.get(getattr(error, "winerror", 0)) or BY_ERRNO.get(error.errno or 0):
        return known
    words = error.strerror or str(error)
    return words, f"系统报告了错误（{words}）"


def in_chinese(cause: str, known: Mapping[str, str]) -> str:
    if cause in known:
        return known[cause]
    if found := re.fullmatch(r"(.*) - at (`key` in )?`([^`]*)`", cause, re.DOTALL):
        return f"{found[3]}：{in_chinese(found[1], known)}"
    if found := re.fullmatch(r"Expected `([\w |]+)`, got `(\w+)`", cause):
        wanted = ["数字" if name == "float" else TYPES.get(name) for name in found[1].split(" | ")]
        return f"应该是{'或'.join(filter(None, wanted))}，却写成了{TYPES.get(found[2], found[2])}"
    for english, chinese in CAUSES.items():
        if found := re.fullmatch("(.*?)".join(map(re.escape, english.split("{}"))), cause, re.DOTALL):
            return chinese.format(*found.groups())
    return dict(BY_ERRNO.values()).get(cause) or f"有错误（{cause}）"
