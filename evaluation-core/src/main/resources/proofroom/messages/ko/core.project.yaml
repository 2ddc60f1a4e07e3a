"can't be `%s`, which is taken. Give this one another name.":
  "설정에는 `{0}` 값을 쓸 수 없습니다. 이미 쓰이는 이름이니 다른 이름을 지정하세요."
"can't be `%s`. %s":
  "설정에는 `{0}` 값을 쓸 수 없습니다. {1}"
"needs a name.":
  "설정에는 이름이 필요합니다."
