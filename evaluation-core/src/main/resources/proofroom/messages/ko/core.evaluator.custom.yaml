"A CSV or TSV file with an `id` column.":
  "`id` 열이 있는 CSV 또는 TSV 파일입니다."
"Column of scores":
  "점수 열"
"Give this, the highest passing score, or both.":
  "이 값과 통과 최고 점수 중 하나 이상을 지정하세요."
"Gives each item to a Python function or a command of yours, which answers with a verdict.":
  "각 항목을 직접 만든 Python 함수나 명령에 넘겨 판정을 받습니다."
"Highest passing score":
  "통과 최고 점수"
"Imported scores":
  "가져온 점수"
"Lowest passing score":
  "통과 최저 점수"
"On the scale that people label with.":
  "사람이 라벨을 달 때 쓰는 척도의 단계입니다."
"Passes or fails each item by a score that another tool computed.":
  "다른 도구가 계산한 점수로 각 항목의 통과와 실패를 가립니다."
"Raise it when something besides the source files changes the answer, such as a model file or a library.":
  "모델 파일이나 라이브러리처럼 소스 파일 밖의 것이 답을 바꿀 때 올리세요."
"Table of scores":
  "점수 표"
"Version":
  "버전"
"Your own code":
  "직접 만든 코드"
"is under `%s`, so nothing could pass. Remove one.":
  "값이 `{0}` 값보다 작아서 아무것도 통과할 수 없습니다. 하나를 지우세요."
