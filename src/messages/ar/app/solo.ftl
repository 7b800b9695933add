solo-opening = نجهّز الطاولة لشخص واحد…
solo-quit-title = هل تنسحب من هذه المحاولة؟
solo-quit-body = لم تكتمل، لذا لن تُحفظ.
solo-quit = انسحاب
